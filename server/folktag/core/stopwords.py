"""Words that say nothing about a page, in matching form."""

_ENGLISH = """
a about above after again against all almost already also always am among an and another any are
arent around as at be because been before behind being below between both but by can cannot cant
could did didnt do does doesnt doing done dont down during each either else even ever every few for
from get gets getting got had has hasnt have havent having he her here hers him his how however i
if im in into is isnt it its itself ive just least less let lets like made make makes many may me
might more most much must my myself need needs never no nor not now of off often on once one only
onto or other others our ours out over own per really s same shall she should shouldnt since so
some something still such t than that the their them then there these they theyre thing things this
those though through to too toward towards under until up upon us use used uses using very via vs
want was wasnt way ways we were weve what when where whether which while who whom whose why will
with within without wont would yet you youll your youre yours yourself youve
"""
_OTHER_LANGUAGES = """
au aux avec ce ces cette comment dans de des du elle en est et il je la le les leur mais ne nos
notre nous ou où par pas pour pourquoi qu que qui sa se ses sont sur un une vos votre vous à
aber als auch auf aus bei das dem den der die ein eine einem einen einer es für ich ihr ist mit nach
nicht oder sich sie sind und vom von warum wie wir zu zum zur über
al como con cómo del el las lo los más para pero por qué sin su sus una y
che da dei della delle di gli nel non è ao com em na não o os um uma
dat een het met niet op te van voor
а в для до за и из к как на не о об от по с у что это
"""
_BOILERPLATE = """
amp asp aspx cgi htm homepage http https index login official org page signin untitled welcome www
"""

STOP_WORDS = frozenset((_ENGLISH + _OTHER_LANGUAGES + _BOILERPLATE).split())
