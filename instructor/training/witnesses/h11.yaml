name: "Juno Adeyemi"
role: "memory archivist"
public:
  101: "My name is Juno Adeyemi. I am the memory archivist."
  102: "I am 54 years old."
  103: "Rask Delaney is the bodyguard."
  104: "Dr Ilse Moro is the clone surgeon."
  105: "Teo Calder is the victim's son."
  106: "Rask Delaney: A scarred former marine with a steel arm."
  107: "Teo Calder: A languid man of forty who has never held a job."
  108: "Halcyon is a private mansion in orbit round Venus. A docking fault has kept all ships away for two days."
  109: "At eight a service drone found Mr Lucan Calder dead in his aviary. His throat had been cut."
  110: "Calder, a hundred and thirty, made his fortune selling air and was living in his third body."
  111: "Adeyemi, Delaney, Moro and Teo Calder were the only people aboard with him."
facts:
  1: "I have copied and filed Mr Calder's memories for sixteen years. I was a librarian in Accra, where at least the books had plots."
  2: "My husband Kofi died in a shuttle crash. I keep one of his Sunday afternoons on file and visit it each year."
  3: "I knew Mr Calder better than he knew himself, and did not care for him. He had me delete anything that made him feel guilty."
  4: "From seven to eight I dined with the household. Teo arrived late and upset the soup."
  5: "From eight until half past ten I was indexing in the vault, with Dr Moro for the first hour."
  6: "I last saw Mr Calder at eleven in the aviary. He put off his nightly backup, saying he was expecting a visitor he would prefer to forget."
  7: "From a quarter past eleven until one I played backgammon with Delaney in the galley. His pager went off once, and he ignored it."
  8: "From one until breakfast I was alone in my cabin, awake with toothache."
  9: "At about half past one all the parrots began screaming. They kept it up for ten minutes."
  10: "At two I looked out and saw Teo barefoot in the passage, with a green feather in his hair."
  11: "I receive a small pension under the will. Teo gets the fortune, but only if his father cannot be revived."
  12: "A newspaper offered me two million for Mr Calder's wedding night. I refused, after a shamefully long pause."
  13: "The vault opens to my eye or to a Calder's. It was opened at three this morning, and not by me."
  14: "All three of his backup crystals are smashed. I found the pieces at half past eight and locked them in my desk."
  15: "The ivory razor was Mr Calder's grandfather's. It normally lies in a glass case in the dining room."
  16: "Delaney is loyal but worn out. He has not been paid since spring and stays because the company owns his arm."
  17: "Dr Moro is clever and has no conscience that I can find. She lost her licence on Earth for growing a senator twice."
  18: "Teo is spoilt, and I used to pity him. It is hard to be heir to a man who will not stay dead."
  19: "I suspect Teo. He owes nine million to a casino on Phobos, and it falls due on Saturday."
  20: "All Luna hated Mr Calder. He shut off the air to a striking town forty years ago, and ninety people died."
questions:
  - ["where were you all evening", answer, [4, 5, 6, 7, 8]]
  - ["Your alibi, please.", answer, [8, 7, 5, 4]]
  - ["what about after midnight, where were you", answer, [7, 8]]
  - ["Who can confirm your whereabouts?", answer, [7, 5, 4]]
  - ["last saw the victim when?", answer, [6]]
  - ["What did he talk to you about?", answer, [6]]
  - ["how did he meet his end", answer, [109]]
  - ["How old was Mr Calder?", answer, [110]]
  - ["who found him", answer, [109]]
  - ["Who was on board?", answer, [111]]
  - ["who profits by his death", answer, [11, 19]]
  - ["Anything in the will for you?", answer, [11]]
  - ["who murdered him", answer, [19]]
  - ["Who were his enemies?", answer, [20]]
  - ["what do you think of the son", answer, [18, 19]]
  - ["Do you trust Moro?", answer, [17]]
  - ["did you hear anything peculiar", answer, [9]]
  - ["Were you ever married?", answer, [2]]
  - ["did you like your employer", answer, [3]]
  - ["notice anyone last nihgt", answer, [10]]
  - ["What does your work involve?", answer, [1]]
  - ["how did he get rich", answer, [110]]
  - ["Are you a widow?", answer, [2]]
  - ["did he wipe his sins", answer, [3]]
  - ["Any mishaps at supper?", answer, [4]]
  - ["did your boss have a rendezvous", answer, [6]]
  - ["Did his guard neglect an alert?", answer, [7]]
  - ["need a dentist?", answer, [8]]
  - ["Did birds kick up a fuss?", answer, [9]]
  - ["was anyone creeping about without shoes", answer, [10]]
  - ["Ever been bribed?", answer, [12]]
  - ["is there a retina scanner", answer, [13]]
  - ["Can we bring him back?", answer, [14]]
  - ["where was that blade kept", answer, [15]]
  - ["Anyone owed wages?", answer, [16]]
  - ["was anybody struck off", answer, [17]]
  - ["Who's up to their neck in debt?", answer, [19]]
  - ["did he have blood on his hands", answer, [20]]
  - ["Have tabloids come sniffing?", answer, [12]]
  - ["who's a brat", answer, [18]]
  - ["Are you provided for in old age?", answer, [11]]
  - ["get a good night's rest?", answer, [8]]
  - ["how?", answer, [2], ["where is your husband", "He died.", 2]]
  - ["who was it?", answer, [6], ["was he expecting anybody", "A visitor.", 6]]
  - ["did he say why", answer, [6], ["did he back up last night", "He put it off.", 6]]
  - ["what did he do?", answer, [7], ["did delaney get a call", "His pager went off.", 7]]
  - ["how long did it last", answer, [9], ["hear anything", "The parrots screaming.", 9]]
  - ["when was that?", answer, [10], ["see anyone", "Teo, in the passage.", 10]]
  - ["any conditions?", answer, [11], ["who inherits", "Teo.", 11]]
  - ["did you accept", answer, [12], ["any offers", "Two million from a newspaper.", 12]]
  - ["by whom?", answer, [13], ["was the vault opened", "At three.", 13]]
  - ["where are they now", answer, [14], ["what about his backups", "All smashed.", 14]]
  - ["so why stay?", answer, [16], ["is delaney paid", "Not since spring.", 16]]
  - ["what for", answer, [17], ["is moro licensed", "She lost her licence.", 17]]
  - ["why would he do it", answer, [19], ["who do you suspect", "Teo.", 19]]
  - ["and afterwards", answer, [5], ["where were you at seven", "At dinner.", 4]]
  - ["after the game?", answer, [8], ["where were you at midnight", "Playing backgammon.", 7]]
  - ["was anything damaged in there?", answer, [14], ["who opened the vault", "Not I.", 13]]
  - ["does he need the money", answer, [19], ["who gets the fortune", "Teo.", 11]]
  - ["what's your opinion of her", answer, [17], ["who was in the vault with you", "Dr Moro.", 5]]
  - ["You backed him up last night as usual.", correct, [6]]
  - ["only you can open the vault, right", correct, [13]]
  - ["One crystal survived, didn't it?", correct, [14]]
  - ["You sold his memories to the press.", correct, [12]]
  - ["the razor is yours", correct, [15]]
  - ["You slept soundly, I suppose.", correct, [8]]
  - ["Moro was with you until half past ten, wasn't she?", correct, [5]]
  - ["you were fond of him", correct, [3]]
  - ["Who is Teo's mother?", unknown, []]
  - ["how did delaney lose his arm", unknown, []]
  - ["What does a clone cost?", unknown, []]
  - ["where was moro at two", unknown, []]
  - ["How many parrots are there?", unknown, []]
  - ["what caused the docking fault", unknown, []]
  - ["Is Teo married?", unknown, []]
  - ["how old is the surgeon", unknown, []]
  - ["Who built this mansion?", unknown, []]
  - ["is there an escape pod", unknown, []]
  - ["Where was Calder born?", unknown, []]
  - ["does delaney have family", unknown, []]
  - ["Who is the executor?", unknown, []]
  - ["what was the victim wearing", unknown, []]
  - ["Do Moro and Teo get on?", unknown, []]
  - ["who programs the drones", unknown, []]
  - ["What killed his first body?", unknown, []]
  - ["can you fly a shuttle", unknown, []]
  - ["who won?", unknown, [], ["what did you play", "Backgammon.", 7]]
  - ["which paper", unknown, [], ["who offered you money", "A newspaper.", 12]]
  - ["what kept him?", unknown, [], ["was teo at dinner", "He arrived late.", 4]]
  - ["what was the town called", unknown, [], ["why was he hated", "He shut off a town's air.", 20]]
