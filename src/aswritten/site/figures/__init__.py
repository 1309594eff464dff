"""What the site shows beyond the check: odds, examples of rulings, and house rules before and after."""
