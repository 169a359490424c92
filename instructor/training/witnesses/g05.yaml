name: "Hilary Strake"
role: "victim's younger brother"
public:
  101: "My name is Hilary Strake. I am the victim's younger brother."
  102: "I am 47 years old."
  103: "Mrs Garland is the housekeeper."
  104: "Owen Pugh is the land agent."
  105: "Diana Fell is the victim's fiancee."
  106: "Owen Pugh: A square, silent Welshman in gaiters."
  107: "Diana Fell: A former actress with an excellent profile, which she keeps turned to the room."
  108: "Fog lies over Mallow Court, and the fen has flooded the drive."
  109: "The gardener's boy found Lord Strake dead in the orangery at dawn. He had been shot in the back."
  110: "Lord Strake, fifty-nine, bred racehorses and was to have married next month."
  111: "His brother, Miss Fell, Pugh and Mrs Garland were all at the Court overnight."
facts:
  1: "I collect moths and am writing a book on them. I tried the Stock Exchange once, but it was held in the mornings."
  2: "I never married. A girl in Kenya refused me in 1921, and I have not liked to trouble anybody since."
  3: "Gerald bullied me from the nursery onward, but he housed me and allowed me three hundred a year. I shall miss him, rather."
  4: "From eight to nine we all dined together. Gerald toasted his bride, and Mrs Garland dropped the sauceboat."
  5: "From nine to ten I played billiards with Pugh, who was so distracted that I won."
  6: "I last saw Gerald at ten past ten, on the stairs. He told me to find other lodgings by spring, and I called him a pig."
  7: "From half past ten until one I was alone in the shrubbery with a lantern, painting treacle on trees for moths."
  8: "At one I came in by the boot room, had a bath and slept until the screaming began."
  9: "I heard a bang shortly after the stable clock struck twelve. I took it for a wildfowler and carried on."
  10: "At about a quarter to twelve I saw two figures through the orangery glass. One was Gerald; the other was shorter, and I couldn't make it out."
  11: "The title and the house come to me, with the dry rot. The money goes to Diana, married or not."
  12: "The gun room is kept locked. Pugh has one key, and the spare lives under a stuffed otter, as the whole household knows."
  13: "My old service revolver is not in my drawer. I lent it to Pugh a fortnight ago, for rats."
  14: "I picked up a rent book on the terrace as I came in. Several figures were scratched out, and I left it on the hall table."
  15: "Mrs Garland is a saint with a grievance. She has been in love with Gerald for twenty years."
  16: "I used to think Pugh dull and honest. I now think him merely dull."
  17: "I like Diana enormously. She is marrying for money and would have given very good value."
  18: "I fear it was Pugh. He has been pocketing the farm rents, and Gerald had auditors coming on Thursday."
  19: "Gerald was loathed by a trainer named Mossop, whom he had warned off the turf for doping."
  20: "I am blind as a post without my spectacles, and I cracked the left lens on Saturday."
questions:
  - ["Where were you when he was killed?", answer, [7, 9]]
  - ["what did you do last night", answer, [4, 5, 6, 7, 8]]
  - ["Where were you past midnight?", answer, [7, 8]]
  - ["did anyone keep you company", answer, [5, 7, 4]]
  - ["When did you last see his lordship?", answer, [6, 10]]
  - ["what was your last conversation about", answer, [6]]
  - ["how was the victim murdered", answer, [109]]
  - ["How old was your brother?", answer, [110]]
  - ["who came across the body", answer, [109]]
  - ["Who was staying in the house?", answer, [111]]
  - ["who profits from this", answer, [11]]
  - ["what do you inherit", answer, [11]]
  - ["Any idea who did this?", answer, [18]]
  - ["who hated him", answer, [19]]
  - ["What's your opinion of the housekeeper?", answer, [15]]
  - ["what do you think about pugh", answer, [16, 18]]
  - ["do you get on with Miss Fell", answer, [17]]
  - ["hear anything?", answer, [9]]
  - ["Did you see anything?", answer, [10, 14]]
  - ["have you a wife", answer, [2]]
  - ["were you and the victim close", answer, [3]]
  - ["what do you do for a living", answer, [1, 3]]
  - ["Ever had a job in the City?", answer, [1]]
  - ["ever had your heart broken", answer, [2]]
  - ["Who held your purse strings?", answer, [3]]
  - ["any mishaps during the meal", answer, [4]]
  - ["Was the agent off his game?", answer, [5]]
  - ["was he turfing you out", answer, [6]]
  - ["Did you part on bad terms?", answer, [6]]
  - ["why are your sleeves sticky", answer, [7]]
  - ["Did you wash before bed?", answer, [8]]
  - ["any gunfire?", answer, [9]]
  - ["Did he have company among the fruit trees?", answer, [10]]
  - ["so you're a peer now", answer, [11]]
  - ["Who could get at the firearms?", answer, [12, 13]]
  - ["do you own a shooter", answer, [13]]
  - ["Was anyone carrying a torch for him?", answer, [15]]
  - ["is the fiancee a gold digger", answer, [17]]
  - ["Has anybody been cooking the books?", answer, [18, 14]]
  - ["any bad blood in racing circles", answer, [19]]
  - ["How's your eyesight?", answer, [20]]
  - ["is the building in good repair", answer, [11]]
  - ["what's his motive", answer, [18], ["who did it", "Pugh, I fear.", 18]]
  - ["when?", answer, [9], ["hear anything", "A bang.", 9]]
  - ["didn't you investigate?", answer, [9], ["did you hear the shot", "I heard a bang.", 9]]
  - ["who was the other?", answer, [10], ["see anything", "Gerald and another.", 10]]
  - ["what did you say to that", answer, [6], ["what did he tell you", "To find lodgings.", 6]]
  - ["why did he want it?", answer, [13], ["where's your revolver", "Pugh has it.", 13]]
  - ["since when", answer, [13], ["who has your gun", "Pugh.", 13]]
  - ["what did you do with it", answer, [14], ["find anything", "A rent book.", 14]]
  - ["doing what?", answer, [7], ["where were you at eleven", "In the shrubbery.", 7]]
  - ["who knows that?", answer, [12], ["where's the spare key", "Under an otter.", 12]]
  - ["how much?", answer, [3], ["did he support you", "He made me an allowance.", 3]]
  - ["why's that", answer, [19], ["any enemies", "Mossop loathed him.", 19]]
  - ["for how long?", answer, [15], ["did Garland care for him", "She loved him.", 15]]
  - ["and after dinner", answer, [5], ["where were you at eight", "At dinner.", 4]]
  - ["then what did you do", answer, [8], ["where were you at midnight", "In the shrubbery.", 7]]
  - ["could he get a weapon?", answer, [13, 12], ["who do you suspect", "Pugh.", 18]]
  - ["does she get anything", answer, [11], ["do you like diana", "Enormously.", 17]]
  - ["are your eyes any good?", answer, [20], ["see anyone", "Two figures.", 10]]
  - ["You get all the money, don't you?", correct, [11]]
  - ["You were in bed by eleven.", correct, [7, 8]]
  - ["pugh beat you at billiards", correct, [5]]
  - ["Your revolver is in your drawer, I suppose.", correct, [13]]
  - ["You can't stand Diana, can you?", correct, [17]]
  - ["so you heard nothing all night", correct, [9]]
  - ["The gun room is always left open.", correct, [12]]
  - ["How long have you been divorced?", correct, [2]]
  - ["how did he meet diana", unknown, []]
  - ["What was his best horse called?", unknown, []]
  - ["is pugh married", unknown, []]
  - ["Where was Mrs Garland at midnight?", unknown, []]
  - ["what calibre was the bullet", unknown, []]
  - ["Which plays was Miss Fell in?", unknown, []]
  - ["how many acres is the estate", unknown, []]
  - ["Where did you go to school?", unknown, []]
  - ["were there footprints", unknown, []]
  - ["Who was to be best man?", unknown, []]
  - ["can diana shoot", unknown, []]
  - ["What is Pugh's salary?", unknown, []]
  - ["when did your father die", unknown, []]
  - ["Did Gerald have a London flat?", unknown, []]
  - ["does the phone work", unknown, []]
  - ["Who is his solicitor?", unknown, []]
  - ["what was in his pockets", unknown, []]
  - ["Where was the honeymoon to be?", unknown, []]
  - ["catch any?", unknown, [], ["why were you outside", "For moths.", 7]]
  - ["what was her name", unknown, [], ["ever propose", "Once, in Kenya.", 2]]
  - ["how much has he taken?", unknown, [], ["why pugh", "He pockets the rents.", 18]]
  - ["where does he live", unknown, [], ["enemies", "A trainer, Mossop.", 19]]
