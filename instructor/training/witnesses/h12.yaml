name: "Howard Nkemelu"
role: "senior clerk"
public:
  101: "My name is Howard Nkemelu. I am the senior clerk."
  102: "I am 61 years old."
  103: "Philippa Garth is the junior partner."
  104: "Sam Ives is the trainee solicitor."
  105: "Rosa Duarte is the office cleaner."
  106: "Philippa Garth: A brisk, expensive woman who runs marathons."
  107: "Sam Ives: An eager youth in his father's suit."
  108: "Ashby and Garth is a law firm in Norwich. Floods shut the street last night while its staff worked late on a merger."
  109: "At seven the postman found Sir Leonard Ashby dead at the foot of the back stairs. His neck had been broken."
  110: "Ashby, seventy-two, was the senior partner, a former mayor and a keen collector of clocks."
  111: "Nkemelu, Garth, Ives and Duarte spent the night in the building with him."
facts:
  1: "I have been with the firm forty-three years, starting as tea boy. I meant to qualify, but could never afford the year off."
  2: "My wife Beatrice and I have three grown daughters. She has had a wheelchair since her stroke, and steers it like a chariot."
  3: "Sir Leonard was my friend, within office hours. He was best man at my wedding and billed nobody for the speech."
  4: "From six until nine I proofread the merger contract with Sam in the library. We found a missing nought."
  5: "From nine to half past ten Rosa and I carried deed boxes up from the flooding cellar. I put my back out on the last."
  6: "I last saw Sir Leonard at a quarter to eleven, winding his clocks. I showed him the client ledger, and he sat down and asked for brandy."
  7: "From eleven to half past twelve I was alone in my room, mostly on the telephone to Beatrice."
  8: "From half past twelve until seven I lay flat on the library floor. Sam was in the armchair until four, when he went in search of biscuits."
  9: "Shortly after the clocks struck two I heard a woman say, you would not dare. A door slammed somewhere above."
  10: "At midnight I saw Ms Garth feeding the shredder. She had filled two sacks and told me it was old menus."
  11: "I typed his will myself. I get ten thousand pounds and a barometer; the remainder goes to the cathedral roof."
  12: "The merger would have ended my job in June, without a pension. I have been quietly applying to garden centres."
  13: "I keep the keys to the strongroom and the front door. The partners each have a set too."
  14: "The client ledger is three hundred thousand pounds short. I noticed on Monday; the money came out of dead clients' estates."
  15: "The bulb from the back stairs is in my drawer. I found it this morning on the windowsill, unscrewed and in perfect order."
  16: "Ms Garth is able, and I have never warmed to her. She charged a widow for the time it took to say sorry."
  17: "Sam is a nice boy in the wrong trade. He writes musicals under the desk and faints in court."
  18: "I think the world of Rosa. She was a magistrate in Venezuela and corrects our drafts when she empties the bins."
  19: "I am afraid I suspect Ms Garth. She handles all the estates, and the merger would have brought in outside auditors."
  20: "A farmer named Gedge blamed Sir Leonard for losing his land. He tipped manure on our doorstep in September."
questions:
  - ["What were your movements last night?", answer, [4, 5, 6, 7, 8]]
  - ["alibi please", answer, [8, 7, 5, 4]]
  - ["Where did you spend the rest of the night after twelve?", answer, [8, 7]]
  - ["anyone with you", answer, [8, 5, 4, 7]]
  - ["When did you last see Sir Leonard?", answer, [6]]
  - ["what did you discuss with him", answer, [6]]
  - ["What did he die of?", answer, [109]]
  - ["how old was the victim", answer, [110]]
  - ["Who found the old man?", answer, [109]]
  - ["who stayed overnight", answer, [111]]
  - ["Who does his money go to?", answer, [11]]
  - ["did he leave you somthing", answer, [11]]
  - ["Who do you think is responsible?", answer, [19]]
  - ["anyone have it in for him", answer, [20]]
  - ["What do you think of Sam?", answer, [17]]
  - ["how do you feel about garth", answer, [16, 19]]
  - ["Overhear anything?", answer, [9]]
  - ["are you a married man", answer, [2]]
  - ["Were you on good terms with him?", answer, [3]]
  - ["see anything fishy", answer, [10, 15]]
  - ["How long have you been here?", answer, [1]]
  - ["what was the weather like", answer, [108]]
  - ["Why aren't you a lawyer?", answer, [1]]
  - ["is anyone at home disabled", answer, [2]]
  - ["Spot any typos?", answer, [4]]
  - ["did you injure yourself", answer, [5]]
  - ["Did he need a stiff drink?", answer, [6]]
  - ["make any calls", answer, [7]]
  - ["Did anyone get peckish?", answer, [8]]
  - ["was there a quarrel", answer, [9]]
  - ["Anybody destroying documents?", answer, [10]]
  - ["does any church benefit", answer, [11]]
  - ["Were you for the chop?", answer, [12]]
  - ["has someone had a hand in the till", answer, [14, 19]]
  - ["Were any lights tampered with?", answer, [15]]
  - ["who has a heart of stone", answer, [16]]
  - ["Anyone stage-struck?", answer, [17]]
  - ["is your cleaner overqualified", answer, [18]]
  - ["Any disgruntled customers?", answer, [20]]
  - ["are you looking for other work", answer, [12]]
  - ["Who locks up?", answer, [13]]
  - ["did you work your way up", answer, [1]]
  - ["since when?", answer, [2], ["is your wife well", "She uses a wheelchair.", 2]]
  - ["find anything?", answer, [4], ["what were you doing at seven", "Proofreading.", 4]]
  - ["how did he take it?", answer, [6], ["what did you show him", "The client ledger.", 6]]
  - ["who to", answer, [7], ["were you on the phone", "Most of the time.", 7]]
  - ["all night?", answer, [8], ["was sam with you", "In the armchair.", 8]]
  - ["who was she", answer, [9], ["hear anything", "A woman's voice.", 9]]
  - ["what time would that be", answer, [9], ["any noises", "A door slammed.", 9]]
  - ["what did she say it was", answer, [10], ["what was garth doing", "Feeding the shredder.", 10]]
  - ["anybody else?", answer, [13], ["who has the strongroom key", "I do.", 13]]
  - ["by how much", answer, [14], ["is the ledger right", "It is short.", 14]]
  - ["where did you find it?", answer, [15], ["why have you a bulb", "It is from the back stairs.", 15]]
  - ["why her, though?", answer, [19], ["who killed him", "Ms Garth, I fear.", 19]]
  - ["what was his grievance", answer, [20], ["any enemies", "A farmer named Gedge.", 20]]
  - ["and after nine?", answer, [5], ["where were you at eight", "In the library.", 4]]
  - ["what was wrong with it?", answer, [14], ["what did you show him", "The ledger.", 6]]
  - ["what did you do next", answer, [7], ["when did you last see him", "A quarter to eleven.", 6]]
  - ["who looks after those?", answer, [19], ["where did the money come from", "Dead clients' estates.", 14]]
  - ["do you like her", answer, [18], ["who helped in the cellar", "Rosa.", 5]]
  - ["You're a qualified solicitor, aren't you?", correct, [1]]
  - ["you inherit the lot", correct, [11]]
  - ["Yours is the only strongroom key.", correct, [13]]
  - ["The bulb had blown, I take it.", correct, [15]]
  - ["it was a man's voice you heard, right", correct, [9]]
  - ["Sam helped you in the cellar, didn't he?", correct, [5]]
  - ["The merger would have suited you nicely.", correct, [12]]
  - ["you have three sons", correct, [2]]
  - ["Which firm were you merging with?", unknown, []]
  - ["was sir leonard married", unknown, []]
  - ["What are the clocks worth?", unknown, []]
  - ["where was rosa at two", unknown, []]
  - ["How old is Ms Garth?", unknown, []]
  - ["when was he mayor", unknown, []]
  - ["Does Sam have debts?", unknown, []]
  - ["did the victim have dizzy spells", unknown, []]
  - ["Why was he knighted?", unknown, []]
  - ["where does garth live", unknown, []]
  - ["Does Rosa have children?", unknown, []]
  - ["who is the firm's bank", unknown, []]
  - ["What did he have for supper?", unknown, []]
  - ["is there a burglar alarm", unknown, []]
  - ["What does Sam's father do?", unknown, []]
  - ["did he own a dog", unknown, []]
  - ["What does Rosa think of Garth?", unknown, []]
  - ["where is his briefcase", unknown, []]
  - ["what are their names?", unknown, [], ["any children", "Three daughters.", 2]]
  - ["why did she leave", unknown, [], ["where is rosa from", "Venezuela.", 18]]
  - ["was he arrested?", unknown, [], ["what did gedge do", "Tipped manure on our doorstep.", 20]]
  - ["any replies yet", unknown, [], ["where have you applied", "Garden centres.", 12]]
