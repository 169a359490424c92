name: "Bram Ostrow"
role: "robot mechanic"
public:
  101: "My name is Bram Ostrow. I am the robot mechanic."
  102: "I am 59 years old."
  103: "Yara Nassim is the colony geologist."
  104: "Felix Dunne is the Governor's secretary."
  105: "Suki Lund is the water engineer."
  106: "Felix Dunne: A pale, smiling man who enters rooms without a sound."
  107: "Suki Lund: A blunt woman with a shaved head and a famous laugh."
  108: "Tharsis Dome is a small settlement on Mars. A sandstorm sealed its gates at dusk yesterday."
  109: "At sunrise her gardener found Governor Helena Voss dead in her bath. She had been electrocuted."
  110: "Voss, seventy, came on the first landing and had been elected five times."
  111: "Ostrow, Nassim, Dunne and Lund were the only people in the Residence with her that night."
facts:
  1: "I mend the colony's sixty robots. I came out as a convict, for forging banknotes, and stayed on when my sentence ran out."
  2: "I have been married thirty years to Greta, who remained in Rotterdam. We agree that the distance has been the making of us."
  3: "The Governor signed my pardon twelve years ago. Every Thursday since, we played dominoes, and she cheated."
  4: "From seven to half past eight I dined at the Residence with all the others. We had algae cutlets and an argument about taxes."
  5: "From half past eight until ten I was in the pantry with Lund, repairing the robot butler. Somebody had wiped its memory."
  6: "I last saw the Governor on the stairs at five past ten. She asked whether a signature could be faked by machine, and I said easily."
  7: "From a quarter past ten to midnight I was alone on the roof, lashing down the aerial. I lost my cap to the ventilator."
  8: "From midnight until morning I slept on a cot in the boiler room. I take my hearing aid out in bed."
  9: "At twenty past eleven every lamp in the Residence dipped for a few seconds. I put it down to the storm."
  10: "Coming off the roof I met Dunne on the landing. His cuffs were soaked, and he said he had been watering a fern."
  11: "She left me five hundred credits and the dominoes. The bulk of her fortune endows a school, with Dunne as sole trustee."
  12: "I send half my wages to Greta. The rest goes on real coffee, smuggled in by a freighter cook."
  13: "I carry a master key to every fuse box. The Governor's bathroom bolts from inside, but there is a service hatch behind the towels."
  14: "The yellow cable came from my workshop. Dunne borrowed it on Monday, saying he needed it for a reading lamp."
  15: "The tin canary is a toy I built for her birthday. It sings when anyone opens her bedroom door."
  16: "Nassim is honest to the point of rudeness. She found something in the north crater last spring and has hardly smiled since."
  17: "Dunne gives me the creeps. He remembers everything you say and agrees with all of it."
  18: "Lund is my best friend here. She dragged me out of a burning rover once, and mentions it only weekly."
  19: "I believe it was Dunne. He has been selling mining permits in her name, and she had begun checking the register."
  20: "The Free Mars people loathed her for banning their newspaper. They put a brick through her window at New Year."
questions:
  - ["where were you when it happened", answer, [7, 8, 5]]
  - ["How did you spend the night?", answer, [4, 5, 6, 7, 8]]
  - ["and after midnight, where were you", answer, [8]]
  - ["Were you alone?", answer, [7, 5, 4]]
  - ["When did you see the governor last?", answer, [6]]
  - ["what did you two discuss", answer, [6]]
  - ["How did she die?", answer, [109]]
  - ["how old was the governor", answer, [110]]
  - ["who found her", answer, [109]]
  - ["Who was in the house?", answer, [111]]
  - ["who gets the money", answer, [11]]
  - ["Did she remember you in her will?", answer, [11]]
  - ["so whodunit", answer, [19]]
  - ["Did anybody bear her a grudge?", answer, [20]]
  - ["what do you think of the secretary", answer, [17, 19]]
  - ["Do you get along with Lund?", answer, [18]]
  - ["anything odd happen last night", answer, [9, 10, 5]]
  - ["Have you a family?", answer, [2]]
  - ["how well did you know the victim", answer, [3]]
  - ["what keys do you have", answer, [13]]
  - ["whats your backround", answer, [1]]
  - ["opinion of nassim?", answer, [16]]
  - ["Ever done time?", answer, [1]]
  - ["where's your better half", answer, [2]]
  - ["Was she a good sport at games?", answer, [3]]
  - ["what was on the menu", answer, [4]]
  - ["Has any android been tampered with?", answer, [5]]
  - ["where's your hat", answer, [7]]
  - ["Are you deaf?", answer, [8]]
  - ["any power cuts", answer, [9]]
  - ["Did anybody have wet sleeves?", answer, [10]]
  - ["do you buy contraband", answer, [12]]
  - ["Any secret passages?", answer, [13]]
  - ["ever give presents?", answer, [15]]
  - ["Who's a yes-man?", answer, [17]]
  - ["has anyone saved your life", answer, [18]]
  - ["Was someone on the take?", answer, [19]]
  - ["did she muzzle any journalists", answer, [20]]
  - ["Any vandalism lately?", answer, [20]]
  - ["who doesn't mince words", answer, [16]]
  - ["Who'll hold purse strings now?", answer, [11]]
  - ["did politics come up over supper", answer, [4]]
  - ["what for?", answer, [1], ["were you a convict", "I was.", 1]]
  - ["what was wrong with it", answer, [5], ["what were you repairing", "The robot butler.", 5]]
  - ["what did you tell her?", answer, [6], ["what did she ask", "Whether a signature could be faked.", 6]]
  - ["doing what", answer, [7], ["where were you at eleven", "On the roof.", 7]]
  - ["how long for?", answer, [9], ["did the lights fail", "They dipped.", 9]]
  - ["did he explain?", answer, [10], ["how did dunne look", "His cuffs were soaked.", 10]]
  - ["when?", answer, [14], ["who had the cable", "Dunne borrowed it.", 14]]
  - ["did he say why", answer, [14], ["did you lend the cable", "To Dunne.", 14]]
  - ["what does it do", answer, [15], ["whats the canary", "A toy I built.", 15]]
  - ["what was it?", answer, [16], ["why is nassim gloomy", "She found something.", 16]]
  - ["what's his motive", answer, [19], ["who killed her", "Dunne, I believe.", 19]]
  - ["why did they", answer, [20], ["who hated her", "The Free Mars people.", 20]]
  - ["how long?", answer, [2], ["are you married", "To Greta.", 2]]
  - ["and after the meal?", answer, [5], ["where did you dine", "At the Residence.", 4]]
  - ["meet anyone on the way down?", answer, [10], ["where were you before midnight", "On the roof.", 7]]
  - ["then where did you go", answer, [7], ["when did you last see her", "Five past ten.", 6]]
  - ["do you support her financially", answer, [12], ["who is greta", "My wife.", 2]]
  - ["are you two close?", answer, [18], ["who was in the pantry", "Lund.", 5]]
  - ["You were transported for burglary, weren't you?", correct, [1]]
  - ["your wife lives here with you", correct, [2]]
  - ["She left you nothing, I take it.", correct, [11]]
  - ["Nassim borrowed the cable, didn't she?", correct, [14]]
  - ["you slept in a guest room", correct, [8]]
  - ["You never saw her after dinner.", correct, [6]]
  - ["The door is the only way into that bathroom, right?", correct, [13]]
  - ["You bought the canary in a shop.", correct, [15]]
  - ["was the governor ever married", unknown, []]
  - ["How old is Dunne?", unknown, []]
  - ["who leads free mars", unknown, []]
  - ["Where was Nassim at eleven?", unknown, []]
  - ["when is the next election", unknown, []]
  - ["What is the gardener called?", unknown, []]
  - ["does lund have kids", unknown, []]
  - ["Who ran her bath?", unknown, []]
  - ["how much does dunne earn", unknown, []]
  - ["Where was the Governor born?", unknown, []]
  - ["did she have a weak heart", unknown, []]
  - ["How many people live in the dome?", unknown, []]
  - ["what does nassim think of lund", unknown, []]
  - ["Who drew up the will?", unknown, []]
  - ["was any jewellery stolen", unknown, []]
  - ["Did she make any calls last night?", unknown, []]
  - ["who did you vote for", unknown, []]
  - ["When does the next ship land?", unknown, []]
  - ["what does she do there", unknown, [], ["where is your wife", "In Rotterdam.", 2]]
  - ["how did it catch fire?", unknown, [], ["what did lund do for you", "Dragged me from a burning rover.", 18]]
  - ["who bought them", unknown, [], ["what was dunne selling", "Mining permits.", 19]]
  - ["which tune?", unknown, [], ["what does the canary do", "It sings.", 15]]
