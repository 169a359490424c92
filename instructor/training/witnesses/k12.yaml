name: Sigrid Haugen
role: dairymaid
public:
  101: "My name is Sigrid Haugen. I am the dairymaid."
  102: "I am 26 years old."
  103: "Leif Brekke is the victim's brother."
  104: "Arne Moe is the vet."
  105: "Turid Lund is the housekeeper."
  106: "Leif Brekke: A shabby charmer lately back from America."
  107: "Turid Lund: A grey, devout woman who disapproves of cushions."
  108: "An avalanche shut the road to Brekke farm above the fjord on Saturday."
  109: "At five the stable boy found the farmer, Olav Brekke, sixty-seven, dead in the barn, run through with a hayfork."
  110: "Brekke was a widower and a hero of the resistance."
  111: "Miss Haugen, Mrs Lund, the vet and the brother were snowed in with him."
facts:
  1: "I have milked here for three years. I gutted herring in Bergen before, and cows smell better."
  2: "I am unmarried and was raised in an orphanage. A ferryman writes to me, with dreadful spelling."
  3: "Olav was my father, though he only admitted it at Christmas. Until then he was merely my employer."
  4: "From five to seven I did the evening milking."
  5: "From seven to nine I sat in the kitchen with Mrs Lund, knitting a sock."
  6: "From nine to half past eleven I helped the vet with a calving. We got twins and lost one."
  7: "From half past eleven to half past twelve I turned cheeses alone in the dairy."
  8: "After half past twelve I was in bed in the loft, too tired to undress."
  9: "I last saw Olav at midnight, crossing the yard. I told him about the calf, and he squeezed my shoulder."
  10: "Some time before two the dog barked once and stopped, as he does for somebody he knows."
  11: "The old will gives the farm to Leif. A new one names me, but it was never signed."
  12: "I have four hundred kroner in a coffee tin. It is meant for nursing school."
  13: "The barn has no lock, only a wooden bar. Olav kept his desk key in his boot."
  14: "The hayfork normally hangs by the loft ladder. I used it myself at six."
  15: "Leif's boots were by the stove at four this morning, soaking wet. He claims he never went out."
  16: "Leif is amusing for an hour. I would not lend him a bucket."
  17: "Mr Moe has good hands and a sad face. I like him very much."
  18: "Mrs Lund is hard on me, but I forgive her. She loved Olav for thirty years and never said so."
  19: "I think it was Leif. The lawyer was coming on Monday, and after that he would have had nothing."
  20: "The Vik family never forgave Olav for naming their father as an informer after the war."
questions:
  - ["what's your alibi for last night", answer, [4, 5, 6, 7, 8]]
  - ["where were you once midnight passed", answer, [7, 8]]
  - ["who were you with", answer, [5, 6]]
  - ["when was he last seen by you", answer, [9]]
  - ["what did you talk about", answer, [9]]
  - ["how did the farmer die", answer, [109]]
  - ["how old was Olav", answer, [109]]
  - ["who found him?", answer, [109]]
  - ["who was at the farm", answer, [111]]
  - ["who gets everything", answer, [11]]
  - ["did he leave you anything?", answer, [11]]
  - ["any idea who killed him", answer, [19]]
  - ["did anyone have it in for him", answer, [20]]
  - ["what do you think of Leif", answer, [16]]
  - ["what do you make of the vet", answer, [17]]
  - ["get on with the houskeeper?", answer, [18]]
  - ["hear anything last night", answer, [10]]
  - ["are you married?", answer, [2]]
  - ["what's your connection to the victim", answer, [3]]
  - ["what do you do for a living", answer, [101, 1]]
  - ["was the barn locked", answer, [13]]
  - ["notice anything suspicious", answer, [15, 10]]
  - ["ever work with fish", answer, [1]]
  - ["got a boyfriend", answer, [2]]
  - ["where did you grow up", answer, [2]]
  - ["are you his love child", answer, [3]]
  - ["do any needlework", answer, [5]]
  - ["any animals born", answer, [6]]
  - ["did you change into pyjamas", answer, [8]]
  - ["did he show affection", answer, [9]]
  - ["could it be a stranger", answer, [10]]
  - ["any savings", answer, [12]]
  - ["what are your ambitions", answer, [12]]
  - ["will your prints be on the weapon", answer, [14]]
  - ["caught anybody fibbing?", answer, [15]]
  - ["is the brother trustworthy", answer, [16]]
  - ["anyone carry a torch for him", answer, [18]]
  - ["any collaborators round here", answer, [20]]
  - ["expecting visitors next week?", answer, [19]]
  - ["how do I open his bureau", answer, [13]]
  - ["was he about to disinherit anybody", answer, [11, 19]]
  - ["where do you kip", answer, [8]]
  - ["why him though", answer, [19], ["who did it", "Leif.", 19]]
  - ["since when have you known", answer, [3], ["related?", "He was my father.", 3]]
  - ["at who?", answer, [10], ["hear anything", "The dog barked.", 10]]
  - ["what time", answer, [10], ["any noise", "A bark.", 10]]
  - ["how did he take it", answer, [9], ["what did you say", "I told him about the calf.", 9]]
  - ["is it valid", answer, [11], ["another will?", "One names me.", 11]]
  - ["did it go well", answer, [6], ["where at ten", "At a calving.", 6]]
  - ["how does he explain it", answer, [15], ["see anything", "Leif's wet boots.", 15]]
  - ["when did you see them", answer, [15], ["any clues", "Wet boots.", 15]]
  - ["for what", answer, [20], ["enemies", "The Viks never forgave him.", 20]]
  - ["did she tell him", answer, [18], ["did she care for him", "She loved him.", 18]]
  - ["what's it for", answer, [12], ["any money", "Four hundred kroner.", 12]]
  - ["when?", answer, [14], ["touch the fork?", "I used it.", 14]]
  - ["and what did you do then", answer, [7], ["where at eleven", "With the vet.", 6]]
  - ["next?", answer, [6], ["where at eight", "In the kitchen.", 5]]
  - ["do you like him", answer, [17], ["who was at the calving", "Mr Moe.", 6]]
  - ["would he kill for it", answer, [19], ["who inherits", "Leif.", 11]]
  - ["and earlier on", answer, [4], ["where at half seven", "Knitting.", 5]]
  - ["You were no relation of his.", correct, [3]]
  - ["He signed the new will, didn't he?", correct, [11]]
  - ["You never touched the hayfork.", correct, [14]]
  - ["The barn was padlocked, right?", correct, [13]]
  - ["the dog was silent all night", correct, [10]]
  - ["You found him, I understand.", correct, [109]]
  - ["Both calves lived.", correct, [6]]
  - ["You grew up on this farm.", correct, [2]]
  - ["who was your mother", unknown, []]
  - ["what did Leif do in America", unknown, []]
  - ["is the vet married", unknown, []]
  - ["how many cows are there", unknown, []]
  - ["where was Mrs Lund at two", unknown, []]
  - ["how did his wife die", unknown, []]
  - ["what breed is the dog", unknown, []]
  - ["how old is Leif", unknown, []]
  - ["when will the road open", unknown, []]
  - ["what's in the desk", unknown, []]
  - ["is the farm mortgaged", unknown, []]
  - ["did Olav have medals", unknown, []]
  - ["where did Moe sleep", unknown, []]
  - ["what was for supper", unknown, []]
  - ["did he own a rifle", unknown, []]
  - ["how old is the stable boy", unknown, []]
  - ["does Leif drink", unknown, []]
  - ["can you ski", unknown, []]
  - ["what's his name", unknown, [], ["sweetheart?", "A ferryman writes.", 2]]
  - ["who for", unknown, [], ["what were you knitting", "A sock.", 5]]
  - ["was he hanged?", unknown, [], ["enemies", "He named Vik as an informer.", 20]]
  - ["what size are they", unknown, [], ["see anything", "Wet boots.", 15]]
