"""One small deck in each file format."""

import base64
import struct
import zlib

from kit import FUSIONIST, MAGICIAN, POT

SMALL = {"main": {"Dark Magician": 2}, "extra": {"Fusionist": 1}, "side": {"Pot of Greed": 1}}
YDK = f"#main\n{MAGICIAN}\n{MAGICIAN}\n#extra\n{FUSIONIST}\n!side\n{POT}\n"
TEXT = "Main Deck\n2 Dark Magician\nExtra Deck\nFusionist\nSide Deck\nPot of Greed\n"
YAML = "main:\n  - 2 Dark Magician\nextra:\n  - Fusionist\nside:\n  - Pot of Greed\n"
CSV = "Section,Name,Quantity\nMain,Dark Magician,2\nExtra,Fusionist,1\nSide,Pot of Greed,1\n"
XML = f"""<?xml version="1.0" encoding="utf-8" ?>
<deck name="Small">
 <main><card id="1" passcode="{MAGICIAN}">Dark Magician</card><card id="1" passcode="">Dark Magician</card></main>
 <side><card id="2" passcode="{POT}">Pot of Greed</card></side>
 <extra><card id="3" passcode="0{FUSIONIST}">Fusionist</card></extra>
</deck>"""


def packed(*passcodes):
    return struct.pack(f"<{len(passcodes)}I", *passcodes)


def encoded(data):
    return base64.b64encode(data).decode()


LINK = f"ydke://{encoded(packed(MAGICIAN, MAGICIAN))}!{encoded(packed(FUSIONIST))}!{encoded(packed(POT))}!"
OMEGA = encoded(zlib.compress(bytes([3, 1]) + packed(MAGICIAN, FUSIONIST, MAGICIAN, POT), wbits=-15))
