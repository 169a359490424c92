name: "Anton Reiss"
role: "night porter"
public:
  101: "My name is Anton Reiss. I am the night porter."
  102: "I am 63 years old."
  103: "Countess Orsini is a guest."
  104: "Dr Lamb is the victim's assistant."
  105: "Frau Huber is the manageress."
  106: "Countess Orsini: A tall woman in black with a very small dog."
  107: "Dr Lamb: A stooping young scholar with ink on his cuffs."
  108: "An avalanche has cut the funicular to the Hotel Edelweiss, and snow is still falling."
  109: "A waiter found Professor Aldous Kemp dead in his bath at half past seven. He had been drowned."
  110: "The Professor, sixty-nine, was famous for opening a royal tomb at Thebes."
  111: "The Countess, Dr Lamb, Frau Huber and Reiss were the only others in the main building overnight."
facts:
  1: "I have kept the night desk for eleven winters. I was a mountain guide until the Eiger took four of my toes."
  2: "I am a bachelor and lodge with my sister in the village. She keeps goats, and ranks me just below them."
  3: "The Professor came every January, and I taught him to climb when we were young. I counted him a friend."
  4: "From eight to nine I ate my soup in the office with Frau Huber, who counted the dumplings."
  5: "From nine until half past ten I stoked the boiler in the cellar, alone."
  6: "I last saw the Professor at a quarter to eleven, collecting his key. He asked for an early call and said he had a confession to post."
  7: "From eleven until one I sat at my desk. The Countess kept me company until midnight, laying out patience."
  8: "From one until six I cleaned boots in the back passage by myself. One cannot see the stairs from there."
  9: "Towards two I heard the pipes knocking, as when a bath is run. I thought it an English habit and stayed where I was."
  10: "On Wednesday I heard Dr Lamb accuse the Professor of stealing his discovery. The Professor yawned at him."
  11: "He promised me his ice axe, nothing more. His money goes to an Oxford college, and his papers to Dr Lamb."
  12: "Each room has one key, and Frau Huber holds the pass key. She sleeps with it under her pillow."
  13: "He lodged a gold scarab in our safe on Monday. It is still there, wrapped in a sock."
  14: "Dr Lamb's shoes were put out soaking wet, some time after three. They smelt of bath salts, and I dried them on the boiler."
  15: "The Countess is gracious and quite penniless. She has been selling her rings one by one."
  16: "I pity Dr Lamb. He does all the work and carries the luggage too."
  17: "Frau Huber is hard but fair. She waters the wine equally for all nations."
  18: "I suspect Dr Lamb. The Professor's new book uses seven years of his work and does not mention his name."
  19: "A French digger named Morel hated the Professor. He once challenged him to a duel over a mummy."
  20: "I am deaf in the left ear from a rockfall, and I stay awake on black coffee and snuff."
questions:
  - ["where were you during the night", answer, [7, 8, 5, 4, 6]]
  - ["I need your alibi.", answer, [8, 7, 5, 4, 6]]
  - ["what did you do after midnight", answer, [7, 8]]
  - ["Was somebody with you?", answer, [7, 4, 8, 5]]
  - ["last saw the victim when?", answer, [6]]
  - ["What did you talk about?", answer, [6]]
  - ["how did he die?", answer, [109]]
  - ["how old was the proffesor", answer, [110]]
  - ["Who was it that found him?", answer, [109]]
  - ["who else was here", answer, [111]]
  - ["Who is better off now he's dead?", answer, [11]]
  - ["did he leave you something", answer, [11]]
  - ["Who's your money on?", answer, [18]]
  - ["enemies?", answer, [19]]
  - ["What do you think of the Countess?", answer, [15]]
  - ["your opinion of lamb", answer, [16, 18]]
  - ["Do you like the manageress?", answer, [17]]
  - ["Any odd sounds?", answer, [9]]
  - ["are you married?", answer, [2]]
  - ["How well did you know him?", answer, [3]]
  - ["did he quarrel with anyone", answer, [10, 19]]
  - ["who was the victim", answer, [110, 109]]
  - ["Why do you limp?", answer, [1]]
  - ["where are your digs", answer, [2]]
  - ["Did you two go back a long way?", answer, [3]]
  - ["get any supper?", answer, [4]]
  - ["Who sees to the heating?", answer, [5]]
  - ["was something on his conscience", answer, [6]]
  - ["Did he want waking?", answer, [6]]
  - ["anyone playing cards", answer, [7]]
  - ["Could somebody have sneaked up unnoticed?", answer, [8]]
  - ["any noise from the plumbing", answer, [9]]
  - ["Was there a bust-up with the assistant?", answer, [10]]
  - ["does a university benefit", answer, [11]]
  - ["Who could let themselves in?", answer, [12]]
  - ["did he bring any treasure", answer, [13]]
  - ["Anything funny about the footwear?", answer, [14]]
  - ["is her ladyship hard up", answer, [15]]
  - ["Is the assistant a dogsbody?", answer, [16]]
  - ["are the drinks diluted", answer, [17]]
  - ["Any professional rivals?", answer, [19]]
  - ["how do you keep from nodding off", answer, [20]]
  - ["why him?", answer, [18], ["who killed him", "Dr Lamb.", 18]]
  - ["when was that?", answer, [9], ["hear anything", "The pipes.", 9]]
  - ["what did you do about it", answer, [9], ["any noises", "A bath running.", 9]]
  - ["how did he respond?", answer, [10], ["any rows", "Lamb accused him.", 10]]
  - ["which day", answer, [10], ["did they argue", "Yes.", 10]]
  - ["until when?", answer, [7], ["who was with you", "The Countess.", 7]]
  - ["is it still there", answer, [13], ["any valuables", "A scarab in the safe.", 13]]
  - ["since when", answer, [13], ["where is the scarab", "In the safe.", 13]]
  - ["what time?", answer, [14], ["notice anything", "Lamb's wet shoes.", 14]]
  - ["where does she keep it", answer, [12], ["who has a pass key", "Frau Huber.", 12]]
  - ["why did you give it up", answer, [1], ["what were you before", "A guide.", 1]]
  - ["how come?", answer, [20], ["is your hearing good", "One ear is deaf.", 20]]
  - ["how does she manage", answer, [15], ["is the countess rich", "Penniless.", 15]]
  - ["and next?", answer, [5], ["where were you at eight", "Eating soup.", 4]]
  - ["and from then on?", answer, [8], ["where were you at twelve", "At my desk until one.", 7]]
  - ["any physical evidence of that?", answer, [14], ["who did it", "Dr Lamb.", 18]]
  - ["what's she like to work for", answer, [17], ["who did you eat with", "Frau Huber.", 4]]
  - ["does he get anything?", answer, [11], ["who do you suspect", "Lamb.", 18]]
  - ["You were at the desk all night, weren't you?", correct, [8, 5]]
  - ["This was his first visit.", correct, [3]]
  - ["so the scarab was stolen", correct, [13]]
  - ["You hold the pass key, I understand.", correct, [12]]
  - ["The Countess is very wealthy, isn't she?", correct, [15]]
  - ["how is your wife", correct, [2]]
  - ["He left you his money.", correct, [11]]
  - ["You found him in bed, didn't you?", correct, [109]]
  - ["what's the dog called", unknown, []]
  - ["Who owns the hotel?", unknown, []]
  - ["was the professor married", unknown, []]
  - ["Which room is Dr Lamb in?", unknown, []]
  - ["when will the funicular be mended", unknown, []]
  - ["What happened to the Count?", unknown, []]
  - ["did he have a bad heart", unknown, []]
  - ["Where does Frau Huber come from?", unknown, []]
  - ["can lamb ski", unknown, []]
  - ["Was the bathroom window open?", unknown, []]
  - ["who paid for the expedition", unknown, []]
  - ["What did he have for dinner?", unknown, []]
  - ["how much do you earn", unknown, []]
  - ["Has the Countess been to Egypt?", unknown, []]
  - ["were there bruises on him", unknown, []]
  - ["Where did you learn English?", unknown, []]
  - ["does lamb have a fiancee", unknown, []]
  - ["How many waiters are there?", unknown, []]
  - ["addressed to whom?", unknown, [], ["what did he say", "He had a confession to post.", 6]]
  - ["what's it worth", unknown, [], ["any valuables", "A gold scarab.", 13]]
  - ["where is he now?", unknown, [], ["enemies", "Morel.", 19]]
  - ["what's the title", unknown, [], ["why lamb", "The new book uses his work.", 18]]
