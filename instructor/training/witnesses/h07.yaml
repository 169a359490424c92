name: "Petra Lindqvist"
role: "dive supervisor"
public:
  101: "My name is Petra Lindqvist. I am the dive supervisor."
  102: "I am 44 years old."
  103: "Amos Reyl is the geneticist."
  104: "Noor Haddad is the radio operator."
  105: "Cato Finch is the base cook."
  106: "Amos Reyl: A stooped, hungry-looking man who talks to his specimens."
  107: "Cato Finch: A round, tattooed optimist."
  108: "Abyss One hangs beneath the ice of Europa. An icequake cut the lift to the surface yesterday."
  109: "At half past five the cook found Director Hugo Stane dead in the specimen tank. He had been drowned."
  110: "Stane, sixty-two, became famous and rich as the discoverer of the first alien life."
  111: "The only others on the base were Lindqvist, Reyl, Haddad and Finch."
facts:
  1: "I send people into the black water and count them back. I spent fifteen years salvaging wrecks in the Baltic before coming here."
  2: "My wife Karin teaches piano in Malmo. We have no children, only a cat who has forgotten me."
  3: "I never forgave the Director. Two years ago he ordered a dive against my advice, and my brother Nils did not come up."
  4: "From six to eight I was patching suits in the wet room with Noor."
  5: "From eight until nine we all had cake in the mess for Finch's fiftieth. The Director made a speech about himself."
  6: "I last saw the Director at half past nine in the laboratory. He wanted the submarine ready by dawn, and would not say where he was going."
  7: "From ten to half past twelve I was charging the submarine's batteries in the dock. Finch brought me soup at eleven."
  8: "At half past twelve I took a sauna, by myself, and was in my hammock by one."
  9: "Around a quarter past one I heard the tank pumps stop for five minutes or so. They have never stopped before."
  10: "Leaving the sauna, I passed Reyl in the corridor carrying a long net. He had a fresh scratch on his cheek."
  11: "He left me eighty thousand, which I call blood money and shall refuse. His patents revert to Reyl."
  12: "My contract ends in March, with a handsome bonus. Karin and I mean to buy an orchard, well inland."
  13: "The laboratory door reads palm prints. It knows the Director and Reyl; the rest of us must knock."
  14: "The weight belt on the body is a spare from my store. It hung on an open hook where anyone could take it."
  15: "The cracked wristwatch was my brother's. I wind it every morning, although it loses an hour a day."
  16: "Reyl is a genius pickled in resentment. He has not eaten at the Director's table for a year."
  17: "Noor is sweet and dreadfully homesick. She listens in on everybody's private calls, for company."
  18: "Finch keeps us sane, and I love him for it. He cannot swim, and lied about that on his application."
  19: "I think Reyl killed him. It was Reyl who really found the first creature, and the Director took the prize and the glory."
  20: "A group called Hands Off Europa wanted the Director stopped. They posted him a dead fish in August."
questions:
  - ["what did you do last night", answer, [4, 5, 6, 7, 8]]
  - ["I need your alibi.", answer, [8, 7, 5, 4]]
  - ["where were you at one in the morning", answer, [8]]
  - ["Did anyone see you during the evening?", answer, [7, 4, 5, 10]]
  - ["where did you last see him", answer, [6]]
  - ["What did the victim say to you?", answer, [6]]
  - ["what happened to the director", answer, [109]]
  - ["How old was the dead man?", answer, [110]]
  - ["who raised the alarm", answer, [109]]
  - ["Who's on the base?", answer, [111]]
  - ["who benefits from this", answer, [11]]
  - ["Were you left anything?", answer, [11]]
  - ["who do you think is guilty", answer, [19]]
  - ["Did he have enemies?", answer, [20, 19, 3]]
  - ["your view of noor", answer, [17]]
  - ["Do you like the cook?", answer, [18]]
  - ["hear anyhting unusual", answer, [9]]
  - ["Are you single?", answer, [2]]
  - ["did you have a motive", answer, [3, 11]]
  - ["Did you see anyone?", answer, [10]]
  - ["what is your role here", answer, [1, 101]]
  - ["What was he known for?", answer, [110]]
  - ["any animals at home", answer, [2]]
  - ["Have you lost a loved one?", answer, [3]]
  - ["was there a birthday do", answer, [5]]
  - ["Did he blow his own trumpet?", answer, [5]]
  - ["was your boss planning a trip", answer, [6]]
  - ["Get a late snack?", answer, [7]]
  - ["when did you hit the hay", answer, [8]]
  - ["Any machinery cut out?", answer, [9]]
  - ["did anybody look like they'd been fighting", answer, [10]]
  - ["Any retirement dreams?", answer, [12]]
  - ["is security biometric", answer, [13]]
  - ["Got any keepsakes?", answer, [15]]
  - ["who eavesdrops", answer, [17]]
  - ["Did anyone fib to get hired?", answer, [18]]
  - ["did he steal somebody's thunder", answer, [19]]
  - ["Any trouble from activists?", answer, [20]]
  - ["who has a chip on their shoulder", answer, [16]]
  - ["Any nasty parcels?", answer, [20]]
  - ["ever worked on sunken ships", answer, [1]]
  - ["Going to pocket your windfall?", answer, [11]]
  - ["what for?", answer, [3], ["did you like him", "I never forgave him.", 3]]
  - ["how long ago", answer, [3], ["what happened to your brother", "He died on a dive.", 3]]
  - ["to go where?", answer, [6], ["what did he want", "The submarine ready by dawn.", 6]]
  - ["is that normal?", answer, [9], ["hear anything", "The pumps stopped.", 9]]
  - ["what time was it", answer, [9], ["did the pumps stop", "For five minutes.", 9]]
  - ["was he carrying anything", answer, [10], ["meet anybody", "Reyl, in the corridor.", 10]]
  - ["how much?", answer, [11], ["did he leave you money", "Yes, blood money.", 11]]
  - ["whose?", answer, [13], ["how does the lab open", "It reads palm prints.", 13]]
  - ["who could have got at it", answer, [14], ["whose belt is it", "A spare from my store.", 14]]
  - ["does it work", answer, [15], ["whose watch is that", "My brother's.", 15]]
  - ["why does she do that", answer, [17], ["does noor snoop", "She listens in on calls.", 17]]
  - ["on what grounds?", answer, [19], ["who do you suspect", "Reyl.", 19]]
  - ["what does she do", answer, [2], ["are you married", "To Karin.", 2]]
  - ["and then", answer, [5], ["where were you at seven", "Patching suits.", 4]]
  - ["did you get it ready?", answer, [7], ["what did he ask for", "The submarine.", 6]]
  - ["where did you go afterwards", answer, [8], ["where were you at midnight", "In the dock.", 7]]
  - ["does he gain by the will", answer, [11], ["who killed him", "Reyl, I think.", 19]]
  - ["how did he die?", answer, [3], ["whose was the watch", "My brother's.", 15]]
  - ["You can open the lab, can't you?", correct, [13]]
  - ["the patents come to you", correct, [11]]
  - ["You were devoted to the Director.", correct, [3]]
  - ["Noor brought you soup, right?", correct, [7]]
  - ["the belt was locked away", correct, [14]]
  - ["Finch is a strong swimmer, I believe.", correct, [18]]
  - ["Your children must miss you.", correct, [2]]
  - ["you last saw him at the party, didn't you", correct, [6]]
  - ["Was the Director married?", unknown, []]
  - ["how deep is the tank", unknown, []]
  - ["Are the creatures dangerous?", unknown, []]
  - ["where is noor from", unknown, []]
  - ["How old is Reyl?", unknown, []]
  - ["when will the lift be fixed", unknown, []]
  - ["Who funds the base?", unknown, []]
  - ["did he drink", unknown, []]
  - ["Where was Noor at one?", unknown, []]
  - ["what do finch's tattoos mean", unknown, []]
  - ["Who witnessed the will?", unknown, []]
  - ["does reyl have family", unknown, []]
  - ["Who did the Director call yesterday?", unknown, []]
  - ["how much food is left", unknown, []]
  - ["What does Finch think of Reyl?", unknown, []]
  - ["was there a note in his cabin", unknown, []]
  - ["Who designed the submarine?", unknown, []]
  - ["are you religious", unknown, []]
  - ["what flavour", unknown, [], ["what did you have at eight", "Cake.", 5]]
  - ["how old was he?", unknown, [], ["who was nils", "My brother.", 3]]
  - ["who's their leader", unknown, [], ["any enemies", "Hands Off Europa.", 20]]
  - ["what's it called?", unknown, [], ["any pets", "A cat.", 2]]
