name: "Du Han"
role: "swordsmith"
public:
  101: "My name is Du Han. I am the swordsmith."
  102: "I am 61 years old."
  103: "Lady Xue is the manor lord's daughter."
  104: "Monk Wuchen is the tournament judge."
  105: "Steward Qian is the head of the household staff."
  106: "Lady Xue: A grave young woman who fences left-handed."
  107: "Monk Wuchen: A vast, smiling man with an iron begging bowl."
  108: "Plum Blossom Manor stands on an island in Lake Tai. Mist kept every boat ashore."
  109: "At dawn a gardener found Lord Murong, fifty-eight, in the lotus pavilion, his throat cut with a zither string."
  110: "Murong had led the martial alliance for fifteen years and collected famous blades."
  111: "Du Han, Lady Xue, the monk and the steward were the only ones on the island that night, servants aside."
facts:
  1: "I have forged blades for forty years, the last nine for this house. The hammer has left me deaf on the left, which helps at banquets."
  2: "My wife runs our shop in Longquan and, by letter, me. We have four daughters."
  3: "Lord Murong was my patron, never my friend. He put his own name on my best work."
  4: "From 4 to 7 I polished the prize sword in the forge."
  5: "From 7 to 9 I dined in the main hall. The lord announced his daughter's betrothal to a general, and she snapped her chopsticks."
  6: "I last saw him at 9:15 on the zigzag bridge. I asked for my fee, and he told me fame was payment enough."
  7: "From 9:30 to midnight I drank with Monk Wuchen in the boathouse. He calls it medicine and finished three jars."
  8: "From midnight to 1 I banked the furnace, alone."
  9: "From 1 until dawn I slept behind the charcoal sacks."
  10: "About 12:30 I heard the zither in the pavilion stop in the middle of a phrase. I was grateful and thought no more of it."
  11: "Soon after midnight I saw the steward sink a bundle off the jetty. I cannot say what was in it."
  12: "Everything goes to Lady Xue. I am not in the will, and am still owed eight hundred taels."
  13: "Steward Qian holds the only armoury key. I must ask permission to visit my own swords."
  14: "Last week I found that five blades in the collection were cheap copies. I told the lord on Tuesday, and he went very quiet."
  15: "The steward borrowed my thick leather gloves yesterday, for pruning, he said. I have not had them back."
  16: "Lady Xue is the only one here who deserves a good sword. I respect her."
  17: "Wuchen is a dreadful monk and excellent company."
  18: "I despise Qian. He bows to those above him so as to kick those behind."
  19: "I suspect Qian. Only he could have switched the blades, and the lord had sent for the constables."
  20: "The Kunlun school has hated Murong since he bribed his way to the alliance leadership."
questions:
  - ["What were your movements?", answer, [4, 5, 7, 8, 9]]
  - ["where were you past midnight", answer, [8, 9]]
  - ["Any witnesses to where you were?", answer, [7]]
  - ["when'd you last see the lord", answer, [6]]
  - ["What did you speak about?", answer, [6]]
  - ["how was he killed", answer, [109]]
  - ["What age was Murong?", answer, [109]]
  - ["who found the victim", answer, [109]]
  - ["Who was on the island?", answer, [111]]
  - ["whos the heir", answer, [12]]
  - ["Did he leave you something?", answer, [12]]
  - ["name your suspect", answer, [19]]
  - ["Who were his enemies?", answer, [20]]
  - ["what do you make of his daughter", answer, [16]]
  - ["What do you think of the monk?", answer, [17]]
  - ["thoughts on the stewerd", answer, [18, 19]]
  - ["Did you hear anything?", answer, [10]]
  - ["wife? children?", answer, [2]]
  - ["Were you on good terms with him?", answer, [3, 6]]
  - ["how long have you worked for him", answer, [1]]
  - ["Did you see anything odd?", answer, [11]]
  - ["what happened at dinner", answer, [5]]
  - ["Are you hard of hearing?", answer, [1]]
  - ["are you henpecked", answer, [2]]
  - ["Did he hog the credit?", answer, [3]]
  - ["any wedding in the offing", answer, [5]]
  - ["Did he stiff you?", answer, [6, 12]]
  - ["is the judge teetotal", answer, [7]]
  - ["Was there music?", answer, [10]]
  - ["anybody dump evidence", answer, [11]]
  - ["Are you out of pocket?", answer, [12]]
  - ["any fakes around here", answer, [14]]
  - ["Have you lent anything out?", answer, [15]]
  - ["is the majordomo a bootlicker", answer, [18]]
  - ["Was the law on its way?", answer, [19]]
  - ["did his election involve dirty tricks", answer, [20]]
  - ["Who controls access to weapons?", answer, [13]]
  - ["did you see to your fire", answer, [8]]
  - ["Where do you lay your head?", answer, [9]]
  - ["was Xue keen on marrying", answer, [5]]
  - ["Who got the trophy ready?", answer, [4]]
  - ["was he being ripped off", answer, [14, 19]]
  - ["how did she take it?", answer, [5], ["any news at dinner", "Her betrothal.", 5]]
  - ["to whom", answer, [5], ["what did he announce", "His daughter's betrothal.", 5]]
  - ["and his answer?", answer, [6], ["what did you want", "My fee.", 6]]
  - ["when was this", answer, [10], ["hear anything", "The zither stopped.", 10]]
  - ["weren't you worried?", answer, [10], ["what did you hear", "The playing broke off.", 10]]
  - ["what was inside", answer, [11], ["see anything", "The steward sank a bundle.", 11]]
  - ["did you tell anyone?", answer, [14], ["anything wrong with the collection", "Some are copies.", 14]]
  - ["how many", answer, [14], ["were any forged", "Some are cheap copies.", 14]]
  - ["what for?", answer, [15], ["where are your gloves", "The steward borrowed them.", 15]]
  - ["why him", answer, [19], ["who did it", "Qian.", 19]]
  - ["since when?", answer, [20], ["who hated him", "The Kunlun school.", 20]]
  - ["how much did he have", answer, [7], ["who were you drinking with", "Wuchen.", 7]]
  - ["where is she?", answer, [2], ["married?", "Yes.", 2]]
  - ["what did you do after", answer, [7], ["when did you last see him", "At 9:15.", 6]]
  - ["and then?", answer, [8], ["where were you at eleven", "The boathouse.", 7]]
  - ["how much was it?", answer, [12], ["what did you ask him", "For my fee.", 6]]
  - ["do you like her", answer, [16], ["who inherits", "Lady Xue.", 12]]
  - ["did you see him that night?", answer, [11], ["who do you suspect", "Qian.", 19]]
  - ["You and he were old friends.", correct, [3]]
  - ["You have an armoury key, don't you?", correct, [13]]
  - ["he paid you in full", correct, [12, 6]]
  - ["You're a bachelor, I understand.", correct, [2]]
  - ["The collection is all genuine.", correct, [14]]
  - ["it was the monk on the jetty, right", correct, [11]]
  - ["You last saw him in the pavilion, didn't you?", correct, [6]]
  - ["He drowned, I gather.", correct, [109]]
  - ["who was favourite for the tournament", unknown, []]
  - ["How old is Lady Xue?", unknown, []]
  - ["what happened to her mother", unknown, []]
  - ["Which temple is Wuchen from?", unknown, []]
  - ["is qian married", unknown, []]
  - ["Where do you buy your iron?", unknown, []]
  - ["where was xue at midnight", unknown, []]
  - ["Who built the pavilion?", unknown, []]
  - ["how many servants are there", unknown, []]
  - ["What style did Murong practise?", unknown, []]
  - ["who will lead the alliance now", unknown, []]
  - ["Did he keep a concubine?", unknown, []]
  - ["what is the prize sword called", unknown, []]
  - ["How long has Qian served here?", unknown, []]
  - ["was he ill", unknown, []]
  - ["Who taught you your trade?", unknown, []]
  - ["how far is the shore", unknown, []]
  - ["What does the monk think of Xue?", unknown, []]
  - ["what's his name?", unknown, [], ["who is she to marry", "A general.", 5]]
  - ["which tune was it", unknown, [], ["hear anything", "The zither.", 10]]
  - ["who made them?", unknown, [], ["what did you find", "Five copies.", 14]]
  - ["how old are they", unknown, [], ["children?", "Four daughters.", 2]]
