"""A browser that behaves as a phone does, and is not merely narrow."""

PHONE = {"viewport": {"width": 390, "height": 800}, "is_mobile": True, "has_touch": True, "device_scale_factor": 2}
