name: "Edwin Thrale"
role: "butler"
public:
  101: "My name is Edwin Thrale. I am the butler."
  102: "I am 58 years old."
  103: "Lady Maud Carbery is the victim's wife."
  104: "Rollo Carbery is the victim's nephew."
  105: "Miss Pym is the secretary."
  106: "Rollo Carbery: A sleek young man with beautiful manners and no occupation."
  107: "Miss Pym: A brisk, pale woman who is never without a pencil."
  108: "Snow has cut off Harrowdene Hall since yesterday's dusk."
  109: "At seven this morning the housemaid found Sir Giles Carbery dead in the library. He had been struck with a poker."
  110: "Sir Giles, seventy-two, made his fortune in mustard and sat for ten years as a magistrate."
  111: "Only Lady Maud, Rollo, Miss Pym, the butler and the housemaid slept in the house."
facts:
  1: "I have been butler here for nineteen years. Before that I was footman to a bishop, who taught me all I know about port."
  2: "I am a widower. My one daughter, Elsie, teaches school in Leeds and corrects my letters by return of post."
  3: "Sir Giles was a loud master but a just one, and I was fond of him. He paid for my wife's funeral."
  4: "From eight until half past nine I served dinner. The pheasant was tough, and Sir Giles sent his back."
  5: "From half past nine until half past ten I polished silver in the pantry with Dora, the housemaid."
  6: "I last saw Sir Giles at 10:40, when I took his whisky to the library. He told me to send for his solicitor in the morning."
  7: "From eleven until half past I made my round alone, bolting every outside door. The scullery window would not latch."
  8: "I went to bed in the basement at half past eleven and slept, unwitnessed, until six."
  9: "Some time after midnight a crash overhead woke me briefly. I blamed the cat and turned over."
  10: "At teatime I heard Sir Giles refuse Mr Rollo five hundred pounds. Mr Rollo laughed, and snapped a teaspoon in two."
  11: "The will leaves me two hundred pounds and the lodge. Everything else goes to Mr Rollo."
  12: "There are two keys to the library. Sir Giles wore one on his watch chain; mine vanished from its hook on Tuesday."
  13: "A blue envelope came by the second post, from whom I cannot say. Sir Giles read it, went white and burned it."
  14: "I found a wet glove on the back stairs at six. It is grey kid, a lady's, and I have put it in my pantry drawer."
  15: "Her ladyship is the kindest person in this house, and has had the most practice at forgiving."
  16: "Mr Rollo is a charming sponge. He has never once tipped a servant with his own money."
  17: "Miss Pym is efficient, but I do not trust her. She listens on the telephone extension."
  18: "I suspect Mr Rollo. He owes a Newmarket bookmaker more than he can pay, and the debt falls due on Monday."
  19: "Sir Giles had one sworn enemy, a poacher named Gedge, whom he gaoled twice. Gedge emigrated to Canada in May."
  20: "I have taken no alcohol since the Armistice. My weakness is the football pools, at sixpence a week."
questions:
  - ["where were you last night", answer, [4, 5, 6, 7, 8]]
  - ["Give me your alibi.", answer, [8, 7, 5, 4, 6]]
  - ["where were you after midnight?", answer, [8, 9]]
  - ["was anyone with you", answer, [5, 7, 8]]
  - ["When did you last see the victim?", answer, [6]]
  - ["what did you two talk about", answer, [6]]
  - ["how did he die", answer, [109]]
  - ["How old was your master?", answer, [110]]
  - ["who found the body", answer, [109]]
  - ["who was here last night?", answer, [111]]
  - ["Who gains by his death?", answer, [11]]
  - ["did he leave you anything", answer, [11]]
  - ["who killed him", answer, [18]]
  - ["any enemys?", answer, [19]]
  - ["What do you think of Miss Pym?", answer, [17]]
  - ["opinion of rollo", answer, [16, 18]]
  - ["Do you like Lady Maud?", answer, [15]]
  - ["hear anything odd?", answer, [9, 10]]
  - ["are you married", answer, [2]]
  - ["How did you get on with him?", answer, [3]]
  - ["how long have you worked here", answer, [1]]
  - ["who has keys", answer, [12]]
  - ["Ever worked for the clergy?", answer, [1]]
  - ["any kids", answer, [2]]
  - ["Did the old boy ever do you a good turn?", answer, [3]]
  - ["what was on the menu", answer, [4]]
  - ["Any complaints about the cooking?", answer, [4]]
  - ["who shines the spoons", answer, [5]]
  - ["Did he have a nightcap?", answer, [6]]
  - ["was he after legal advice", answer, [6]]
  - ["Could a burglar have got in?", answer, [7]]
  - ["when did you hit the hay", answer, [8]]
  - ["Anything go bump in the night?", answer, [9]]
  - ["did the nephew try to touch him for cash", answer, [10]]
  - ["Will you have a roof over your head now?", answer, [11]]
  - ["any upsetting mail?", answer, [13]]
  - ["Has anybody dropped clothing about the place?", answer, [14]]
  - ["is the secretary a snoop", answer, [17]]
  - ["Is anyone in hock to the bookies?", answer, [18]]
  - ["any old lags with a grudge", answer, [19]]
  - ["Do you hit the bottle?", answer, [20]]
  - ["ever have a flutter?", answer, [20]]
  - ["why him?", answer, [18], ["who did it", "Mr Rollo, I fear.", 18]]
  - ["when must he pay?", answer, [18], ["is rollo in debt", "To a bookmaker.", 18]]
  - ["what time was that?", answer, [9], ["hear anything?", "A crash overhead.", 9]]
  - ["and what did you do then?", answer, [9], ["did anything wake you", "A crash.", 9]]
  - ["who was it from?", answer, [13], ["any letters?", "A blue envelope came.", 13]]
  - ["how did he take it?", answer, [10], ["did Rollo ask for money", "He was refused.", 10]]
  - ["how much?", answer, [10], ["any quarrels", "He refused Mr Rollo money.", 10]]
  - ["since when?", answer, [12], ["where is your key", "It has vanished.", 12]]
  - ["where is it now", answer, [14], ["find anything?", "A wet glove.", 14]]
  - ["and before that?", answer, [1], ["how long have you been here", "Nineteen years.", 1]]
  - ["what does she do", answer, [2], ["children?", "One daughter.", 2]]
  - ["where is he these days?", answer, [19], ["any enemies", "A poacher, Gedge.", 19]]
  - ["why not?", answer, [17], ["do you trust Pym", "I do not.", 17]]
  - ["and after that?", answer, [5], ["where were you at nine", "Serving dinner.", 4]]
  - ["then what", answer, [8], ["what were you doing at eleven", "Bolting the doors.", 7]]
  - ["does he inherit?", answer, [11], ["whom do you suspect", "Mr Rollo.", 18]]
  - ["and the secretary?", answer, [17], ["what do you make of her ladyship", "The kindest person here.", 15]]
  - ["where did you go next", answer, [7], ["when did you last see him", "At 10:40.", 6]]
  - ["You inherit the lot, I understand.", correct, [11]]
  - ["You never married, did you?", correct, [2]]
  - ["You only came here last year.", correct, [1]]
  - ["you took him his cocoa at nine, right", correct, [6, 4]]
  - ["There is just one library key.", correct, [12]]
  - ["Why did he keep the blue envelope?", correct, [13]]
  - ["You sleep in the attic, don't you?", correct, [8]]
  - ["So the glove was a man's.", correct, [14]]
  - ["what is the solicitor's name", unknown, []]
  - ["Were there fingerprints on the poker?", unknown, []]
  - ["where was Miss Pym at midnight", unknown, []]
  - ["How did Lady Maud meet her husband?", unknown, []]
  - ["what are your wages", unknown, []]
  - ["Was his life insured?", unknown, []]
  - ["how old is rollo", unknown, []]
  - ["Who is the family doctor?", unknown, []]
  - ["whats the safe combination", unknown, []]
  - ["Does Dora have a young man?", unknown, []]
  - ["when was the hall built", unknown, []]
  - ["Where did Miss Pym work before?", unknown, []]
  - ["what did lady maud wear to dinner", unknown, []]
  - ["Did Sir Giles keep a diary?", unknown, []]
  - ["does rollo own a car", unknown, []]
  - ["Where were you born?", unknown, []]
  - ["is there a secret passage", unknown, []]
  - ["What book was he reading?", unknown, []]
  - ["what did she die of?", unknown, [], ["married?", "A widower.", 2]]
  - ["what size is it", unknown, [], ["find anything?", "A wet glove.", 14]]
  - ["which horse?", unknown, [], ["is rollo in debt", "To a bookmaker.", 18]]
  - ["what was his name?", unknown, [], ["who did you serve before", "A bishop.", 1]]
