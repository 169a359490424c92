name: "Tang Meilin"
role: "caravan guard"
public:
  101: "My name is Tang Meilin. I am the caravan guard."
  102: "I am 31 years old."
  103: "Widow Gu is the innkeeper."
  104: "Scholar Pei is a traveller."
  105: "Ma Biao is the deputy chief."
  106: "Scholar Pei: A mild young man with a heavy fan."
  107: "Ma Biao: A barrel-chested spearman with a gold tooth."
  108: "A sandstorm shut the Last Well Inn off from the Jade Gate road."
  109: "Before dawn a camel boy found Chief Hong, fifty-five, dead in the storeroom. A palm strike had stopped his heart."
  110: "Hong ran the Golden Tiger Escort Agency and boasted that he had never lost a cargo."
  111: "Widow Gu, Scholar Pei, Ma Biao and Tang Meilin were inside when the doors were barred."
facts:
  1: "I have ridden with the agency for seven years. Before that I walked a rope at fairs, where the falls were shorter."
  2: "I am promised to a dyer in Lanzhou. We have put off the wedding three times, always for my work."
  3: "Chief Hong was my teacher and all the father I had. He caught me picking his pocket and corrected my technique."
  4: "From 5 to 6 I watered the camels and got bitten for it."
  5: "From 6 to 8 I ate noodles in the common room. The Chief dropped his cup when the scholar walked in, and would not say why."
  6: "From 8 to 11 I stood first watch over the cargo, by myself."
  7: "I last saw the Chief at 11, when he relieved me. He said old debts come due, and gave me his sabre."
  8: "From 11 to 1 Widow Gu stitched my bitten arm in the kitchen and told me about her husbands."
  9: "From 1 until the shouting I slept on the common room bench."
  10: "Around 2 I half woke to a flute playing a southern funeral tune. I took it for a dream and turned over."
  11: "At about 10 I saw Ma Biao pass a purse to someone through the shutter. I saw only a sleeve."
  12: "The agency passes to Ma Biao, debts and all. The Chief left me his house in Lanzhou."
  13: "The storeroom has one key, which goes with the watch. I handed it to the Chief."
  14: "Our cargo is a sealed chest for the governor. It is supposed to hold jade, but it sloshes."
  15: "I use twin hooks and nothing else. I never had the patience for palm arts."
  16: "Ma Biao is a braggart who always reaches a fight just as it ends."
  17: "I like Widow Gu, though she waters the wine and probably the water."
  18: "Scholar Pei is too polite, and I distrust him. No clerk has calluses like those."
  19: "I think Pei killed him. He has the face of a bandit the Chief beheaded eighteen years ago, and that bandit had a son."
  20: "The Black Wind gang put three hundred taels on the Chief's head last autumn."
questions:
  - ["Where were you all evening?", answer, [4, 5, 6, 8, 9]]
  - ["where were you at 3am", answer, [9]]
  - ["Were you with anyone?", answer, [8]]
  - ["last saw him when", answer, [7]]
  - ["What did the Chief tell you?", answer, [7]]
  - ["how did hong die", answer, [109]]
  - ["How old was your boss?", answer, [109]]
  - ["who discovered the corpse", answer, [109]]
  - ["Who was staying here?", answer, [111]]
  - ["who gets his property", answer, [12]]
  - ["Do you inherit?", answer, [12]]
  - ["whos the killer", answer, [19]]
  - ["Who might wish him harm?", answer, [20, 19]]
  - ["what about ma biao, like him?", answer, [16]]
  - ["What do you think of the innkeeper?", answer, [17]]
  - ["impression of Pei", answer, [18, 19]]
  - ["Hear anything in the night?", answer, [10]]
  - ["do you have a husband", answer, [2]]
  - ["How did you know the victim?", answer, [3]]
  - ["whats your backround", answer, [1]]
  - ["Did anyone act suspiciously?", answer, [11, 5]]
  - ["did he seem himself yesterday", answer, [5, 7]]
  - ["Were you ever an acrobat?", answer, [1]]
  - ["anyone special back home", answer, [2]]
  - ["Ever been a thief?", answer, [3]]
  - ["did anything rattle him at dinner", answer, [5]]
  - ["Any parting gift?", answer, [7]]
  - ["who patched you up", answer, [8]]
  - ["Any music after dark?", answer, [10]]
  - ["did money change hands", answer, [11]]
  - ["Anything fishy about your shipment?", answer, [14]]
  - ["what's your weapon", answer, [15]]
  - ["Is the deputy a coward?", answer, [16]]
  - ["does the landlady cheat customers", answer, [17]]
  - ["Could this be revenge?", answer, [19]]
  - ["was there a bounty out", answer, [20]]
  - ["Did he know his number was up?", answer, [7]]
  - ["who tended the animals", answer, [4]]
  - ["Is the business in the red?", answer, [12]]
  - ["is that bookworm what he seems", answer, [18, 19]]
  - ["Could you kill barehanded?", answer, [15]]
  - ["who had sentry duty early on", answer, [6]]
  - ["did he explain?", answer, [5], ["anything odd at supper", "He dropped his cup.", 5]]
  - ["what set him off", answer, [5], ["was he nervous", "He dropped his cup.", 5]]
  - ["to whom?", answer, [11], ["see anything", "Ma Biao passed a purse.", 11]]
  - ["what time was this", answer, [11], ["what did Ma do", "Handed out a purse.", 11]]
  - ["did you get up?", answer, [10], ["hear anything", "A flute.", 10]]
  - ["playing what", answer, [10], ["what woke you", "A flute.", 10]]
  - ["who is it for", answer, [14], ["what are you carrying", "A sealed chest.", 14]]
  - ["what makes you say so", answer, [19, 18], ["who did it", "Pei.", 19]]
  - ["how long ago?", answer, [19], ["why Pei", "He looks like a bandit the Chief beheaded.", 19]]
  - ["how much?", answer, [20], ["enemies", "The Black Wind put a price on him.", 20]]
  - ["why the delay", answer, [2], ["married?", "Promised; we keep putting it off.", 2]]
  - ["who had it last", answer, [13], ["how many keys", "One.", 13]]
  - ["alone?", answer, [6], ["where were you at nine", "On watch.", 6]]
  - ["where did you go then", answer, [8], ["when did you last see him", "At 11.", 7]]
  - ["and after that", answer, [9], ["where were you at midnight", "In the kitchen.", 8]]
  - ["what's he like?", answer, [16], ["who takes over", "Ma Biao.", 12]]
  - ["what's she like", answer, [17], ["who was with you", "Widow Gu.", 8]]
  - ["how did that happen?", answer, [4], ["why the kitchen", "To have my arm stitched.", 8]]
  - ["You take over the agency, don't you?", correct, [12]]
  - ["You're a master of palm strikes.", correct, [15]]
  - ["you still have the key", correct, [13]]
  - ["You were on watch all night.", correct, [6, 7]]
  - ["You joined last month, I hear.", correct, [1]]
  - ["he was stabbed wasn't he", correct, [109]]
  - ["The chest is for the emperor.", correct, [14]]
  - ["You trust the scholar, then.", correct, [18]]
  - ["how old is the widow", unknown, []]
  - ["Where is Pei travelling to?", unknown, []]
  - ["how did ma lose his tooth", unknown, []]
  - ["Was the Chief married?", unknown, []]
  - ["what does a room cost", unknown, []]
  - ["How many camels are there?", unknown, []]
  - ["who leads the black wind", unknown, []]
  - ["Where did Pei sleep?", unknown, []]
  - ["what's written on the fan", unknown, []]
  - ["Does the inn have a cellar?", unknown, []]
  - ["who taught the chief", unknown, []]
  - ["How far is the nearest magistrate?", unknown, []]
  - ["does ma biao have children", unknown, []]
  - ["What are your wages?", unknown, []]
  - ["was the storeroom lamp lit", unknown, []]
  - ["Where was Hong born?", unknown, []]
  - ["can the widow fight", unknown, []]
  - ["Who hired the camel boy?", unknown, []]
  - ["how many did she have", unknown, [], ["what did she talk about", "Her husbands.", 8]]
  - ["who made it?", unknown, [], ["what did he give you", "His sabre.", 7]]
  - ["how big is it", unknown, [], ["what do you get", "His house.", 12]]
  - ["how did you meet?", unknown, [], ["are you engaged", "To a dyer.", 2]]
