name: "Bridget Noone"
role: "assistant lighthouse keeper"
public:
  101: "My name is Bridget Noone. I am the assistant lighthouse keeper."
  102: "I am 33 years old."
  103: "Silas Crake is the second keeper."
  104: "Edwin Moss is the inspector of lights."
  105: "Jory Penhale is a shipwrecked fisherman."
  106: "Silas Crake: A gaunt man who quotes the gloomier prophets."
  107: "Edwin Moss: A small official with a large umbrella."
  108: "The Widow Rock light stands eleven miles out in the Atlantic. Thick fog has lain on it since Thursday."
  109: "At daybreak the inspector found Principal Keeper Isaac Trewin, fifty-nine, dead at the foot of the tower stairs. His neck had been broken."
  110: "Trewin had kept the light for twenty-six years and held a medal for saving nine sailors."
  111: "Noone, Crake, Moss and Penhale were the only others on the rock."
facts:
  1: "I came to the light two years ago, when the men were called up. Before that I repaired clocks in Truro."
  2: "I am engaged to a stoker on the convoys. We marry in June, if the Admiralty and the Germans can spare him."
  3: "Mr Trewin was my late father's oldest friend. He was gruff with me, but he put my boots by the stove every night."
  4: "From four to six I polished the lens, by myself."
  5: "From six until eight I had tea in the kitchen with Mr Moss, who audited the sugar."
  6: "From eight to midnight I stood my watch in the lantern. Jory sat with me for the first hour, telling lies about conger eels."
  7: "I last saw Mr Trewin at midnight, when he relieved me. He said the oil was forty gallons short and he would have it out with someone."
  8: "From ten past twelve until dawn I was in my bunk with the curtain drawn, alone."
  9: "The fog signal missed three blasts at around two. The silence woke me, but it started again, so I stayed put."
  10: "Last week I saw a boat lying off the north landing without lamps. I couldn't read her name, but I wrote it up in the log."
  11: "His cottage and savings go to the lifeboat fund. Crake gets his post, and I get his telescope."
  12: "I earn two pounds a week, ten shillings less than a man. I owe nothing to anybody."
  13: "The oil store has two keys. Mr Trewin had one, and Crake keeps the other in his Bible."
  14: "A length of my fishing line has been cut from the reel. It was whole on Wednesday, and hangs where anyone could reach it."
  15: "I burned my wrist on the vapour lamp on Monday. Mr Trewin dressed it with cold tea."
  16: "Mr Moss is a fusspot, but fair, and I have come to like him."
  17: "Jory is good company and I don't believe a word he says. For a shipwrecked man he had very dry tobacco."
  18: "I can't stand Crake. He thinks a woman on a light is unlucky, and prays about me aloud."
  19: "I think it was Crake. He has been selling our oil, and was facing dismissal without a pension."
  20: "The only man who hated Mr Trewin was a Captain Roe, who lost his ticket on his evidence. Roe died last spring."
questions:
  - ["what were your movements last night", answer, [5, 6, 7, 8, 4]]
  - ["where were you after twelve", answer, [8]]
  - ["What's your alibi?", answer, [8, 6]]
  - ["was anyone with you", answer, [6, 8, 5]]
  - ["when did you last see him alive", answer, [7]]
  - ["What passed between you and the victim?", answer, [7]]
  - ["how did the keeper die", answer, [109]]
  - ["what age was he", answer, [109]]
  - ["who found him?", answer, [109]]
  - ["who was here last night", answer, [111]]
  - ["who benefits", answer, [11]]
  - ["Do you come into anything?", answer, [11]]
  - ["who do you suspect", answer, [19]]
  - ["did anybody hate him", answer, [20]]
  - ["what do you think of the inspector", answer, [16]]
  - ["what do you make of the fisherman", answer, [17]]
  - ["do you like crake", answer, [18, 19]]
  - ["anything strange happen in the night?", answer, [9]]
  - ["seen anything suspicious lately", answer, [10, 17, 14]]
  - ["are you married", answer, [2]]
  - ["How did you get along with him?", answer, [3]]
  - ["how did you end up here", answer, [1]]
  - ["what was your old trade", answer, [1]]
  - ["got a sweetheart?", answer, [2]]
  - ["is your dad alive", answer, [3]]
  - ["did Isaac have a softer side", answer, [3, 15]]
  - ["do any cleaning yesterday?", answer, [4]]
  - ["when were you on shift", answer, [6]]
  - ["was Isaac spoiling for a row", answer, [7]]
  - ["when did you get your head down", answer, [8]]
  - ["any trouble with your horn", answer, [9]]
  - ["any smugglers about?", answer, [10]]
  - ["who gets promoted", answer, [11]]
  - ["do you get equal pay", answer, [12]]
  - ["who can get at fuel", answer, [13]]
  - ["what could a tripwire be made from", answer, [14]]
  - ["why that bandage?", answer, [15]]
  - ["does Penhale's story ring true", answer, [17]]
  - ["is Silas superstitious", answer, [18]]
  - ["anyone about to get sacked", answer, [19]]
  - ["did Isaac ever testify against anyone", answer, [20]]
  - ["was Isaac a hero", answer, [110]]
  - ["when's the wedding", answer, [2], ["are you married", "Engaged.", 2]]
  - ["and before?", answer, [1], ["how long have you been here", "Two years.", 1]]
  - ["the whole time?", answer, [6], ["was anyone on watch with you", "Jory sat with me.", 6]]
  - ["by how much", answer, [7], ["what did he say", "That the oil was short.", 7]]
  - ["what was he going to do about it?", answer, [7], ["was he worried", "The oil was short.", 7]]
  - ["did you investigate", answer, [9], ["anything odd", "The fog signal stopped.", 9]]
  - ["when was that?", answer, [9], ["what woke you", "The signal stopping.", 9]]
  - ["what was she called", answer, [10], ["seen any boats", "One without lamps.", 10]]
  - ["where does he keep it", answer, [13], ["who has the other key", "Crake.", 13]]
  - ["who could have taken it?", answer, [14], ["anything missing", "Some fishing line.", 14]]
  - ["when?", answer, [15], ["what happened to your wrist", "I burned it.", 15]]
  - ["why would he do that", answer, [19], ["who killed him", "Crake.", 19]]
  - ["where is he now", answer, [20], ["any enemies", "A Captain Roe.", 20]]
  - ["what did you do next", answer, [8], ["when did you last see him", "At midnight.", 7]]
  - ["who was taking it?", answer, [19], ["what did he say", "The oil was short.", 7]]
  - ["does he have a key?", answer, [13], ["who sold the oil", "Crake.", 19]]
  - ["how do you find him", answer, [16], ["who did you have tea with", "Mr Moss.", 5]]
  - ["and earlier?", answer, [4], ["where were you at seven", "At tea.", 5]]
  - ["Trewin was your father, wasn't he?", correct, [3]]
  - ["You've been here ten years.", correct, [1]]
  - ["you were on watch at two", correct, [8, 6]]
  - ["You have a key to the oil store.", correct, [13]]
  - ["The fog signal never stopped, did it?", correct, [9]]
  - ["So you get his cottage.", correct, [11]]
  - ["you hurt your wrist last night, right", correct, [15]]
  - ["Captain Roe is still alive, I take it.", correct, [20]]
  - ["how many steps are there", unknown, []]
  - ["Was Trewin married?", unknown, []]
  - ["when is the relief boat due", unknown, []]
  - ["where does Moss live", unknown, []]
  - ["what was Jory's boat called", unknown, []]
  - ["how old is Crake", unknown, []]
  - ["did he suffer from dizzy spells", unknown, []]
  - ["who built the lighthouse", unknown, []]
  - ["where does Penhale sleep", unknown, []]
  - ["has Crake a wife", unknown, []]
  - ["is there a gun on the rock", unknown, []]
  - ["can you swim", unknown, []]
  - ["what was in his pockets", unknown, []]
  - ["where was Moss at two", unknown, []]
  - ["did Trewin drink", unknown, []]
  - ["Who does the cooking?", unknown, []]
  - ["did he get any letters", unknown, []]
  - ["does Jory have family", unknown, []]
  - ["what's his name?", unknown, [], ["are you engaged", "To a stoker.", 2]]
  - ["for how much", unknown, [], ["what was Crake doing", "Selling our oil.", 19]]
  - ["what did he die of", unknown, [], ["where is Roe", "He died last spring.", 20]]
  - ["is it valuable?", unknown, [], ["what did he leave you", "His telescope.", 11]]
