"""Where the material that the page has lost was found. No printed rulebook was seen."""

from aswritten import Origin

UNIVERSAL_TABLE = Origin(
    "three fan transcriptions of the Advanced Set: FASERIPJudge, FASERIP-Slugfest and kazem666/faserip-foundry",
    "these three agree on every cell, but other transcriptions differ in some",
)
LAND_COLUMN = Origin(
    "the fan transcription bkurtisadams/msh-faserip, and a campaign wiki on Obsidian Portal",
    "two sources agree up to Shift Z, and the page confirms Feeble, Poor, Good and Shift X; "
    "the Class ranks have one source",
)
AIR_COLUMN = Origin(
    "the fan transcription bkurtisadams/msh-faserip, and a campaign wiki on Obsidian Portal",
    "two sources agree from Feeble to Shift Z; Shift 0 is the page's full stop",
)
ENDURANCE = Origin(
    "the fan transcription bkurtisadams/msh-faserip, the Spes Magna blog and a campaign wiki on Obsidian Portal",
    "these agree, and the page confirms Excellent and Amazing",
)
AREA_SIZE = Origin("the fan transcription bkurtisadams/msh-faserip, and the Spes Magna blog", "two sources agree")
FAN_SUMMARY = Origin("a fan's summary of the Advanced Set, in bkurtisadams/msh-faserip", "one source, a paraphrase")
