name: "Nora Bickle"
role: "hotel receptionist"
public:
  101: "My name is Nora Bickle. I am the hotel receptionist."
  102: "I am 29 years old."
  103: "Luigi Santo is the chef."
  104: "Canon Frayne is a permanent guest."
  105: "Desmond Ash is the dance host."
  106: "Luigi Santo: A vast, tearful man with scarred hands."
  107: "Desmond Ash: A glossy young man who looks best by electric light."
  108: "It is out of season at the Grand Marine Hotel, and a gale has closed the coast road."
  109: "The chambermaid found Mrs Augusta Pell dead in her suite at eight. She had been strangled with a curtain cord."
  110: "Mrs Pell, a widow of sixty-six, had owned the hotel since her husband's death."
  111: "Miss Bickle, Santo, Ash and Canon Frayne spent the night in the building."
facts:
  1: "I've been on the desk five years. Before that I sold gloves in Croydon, so I can smile at anything."
  2: "I'm not married, but I'm engaged to a coastguard called Bert. I support my father, who was gassed at Ypres."
  3: "Mrs Pell was my godmother, and took it as a licence to dock my wages. I was fond of her on Sundays."
  4: "From six to eight I was at the desk, typing tomorrow's menus in what we call French."
  5: "From eight to nine I had supper in the kitchen with Luigi. It was cold mutton, and he apologised to it."
  6: "I last saw Mrs Pell at half past nine, when I took up the accounts. She said somebody was robbing her and she would name him tomorrow."
  7: "From ten until midnight I worked the switchboard by myself. The lights failed at eleven, for about ten minutes."
  8: "At midnight I locked the front door and went to my attic. I stayed there alone till seven, with a hot brick."
  9: "I heard the lift go up at about one. I don't know who was in it, but it stopped at her floor."
  10: "At 10:20 I put through a trunk call from Mrs Pell to her bank manager in Lewes. It lasted six minutes, and I didn't listen."
  11: "She left me her sewing machine. The hotel was to go to Desmond, under a will she signed at Easter."
  12: "The master key hangs behind my desk. This morning it was on the wrong hook, and smelt of hair oil."
  13: "Her pearls aren't in the hotel safe. She took them out on Friday to show to a valuer."
  14: "A page has been cut from the register, the one for the ninth of June. I spotted it two days ago."
  15: "Luigi is a lamb. He threatens to kill people daily, but he can't even boil a lobster without praying."
  16: "The Canon gives me the creeps. He hasn't paid his bill since Christmas and blesses me when I mention it."
  17: "Desmond is vain and greedy. He dances with old ladies as if he were pricing them."
  18: "I think Desmond did it. She'd learned he has a wife in Hove, and meant to cut him off."
  19: "Her only real enemy was Mr Crabb of the Metropole. They went to law over a bathing hut, and she won."
  20: "I'm saving up for a tea shop in Rye. I have sixty pounds in the Post Office."
questions:
  - ["where were you yesterday evening", answer, [4, 5, 6, 7, 8]]
  - ["Take me through your night.", answer, [4, 5, 6, 7, 8]]
  - ["after midnight where were you", answer, [8]]
  - ["were you alone", answer, [7, 8, 5]]
  - ["When did you last speak to her?", answer, [6, 10]]
  - ["what did you and the victim discuss", answer, [6]]
  - ["How was she killed?", answer, [109]]
  - ["how old was she", answer, [110]]
  - ["who found her", answer, [109]]
  - ["Who was in the hotel?", answer, [111]]
  - ["who inherits", answer, [11]]
  - ["Did she remember you in her will?", answer, [11]]
  - ["who do you suspect", answer, [18]]
  - ["Anyone with a grudge against her?", answer, [19]]
  - ["what's the chef like", answer, [15, 106]]
  - ["How do you feel about the Canon?", answer, [16]]
  - ["what do u think of ash", answer, [17, 18]]
  - ["Did you hear anything unusual?", answer, [9]]
  - ["are you single", answer, [2]]
  - ["What was your relationship with the deceased?", answer, [3]]
  - ["been here long?", answer, [1]]
  - ["notice anything out of place", answer, [12, 14]]
  - ["Ever been a shopgirl?", answer, [1]]
  - ["got a sweetheart", answer, [2]]
  - ["Any dependants?", answer, [2]]
  - ["was she tight-fisted", answer, [3]]
  - ["Did you get a bite to eat?", answer, [5]]
  - ["did she think there was a hand in the till", answer, [6]]
  - ["Was there a power cut?", answer, [7]]
  - ["when did you turn in", answer, [8]]
  - ["How do you keep warm in bed?", answer, [8]]
  - ["anyone use the elevator", answer, [9]]
  - ["Did the old lady ring anybody?", answer, [10]]
  - ["do you eavesdrop", answer, [10]]
  - ["Could someone have let themselves into her room?", answer, [12]]
  - ["what became of the necklace", answer, [13]]
  - ["Has the visitors' book been tampered with?", answer, [14]]
  - ["is the cook all bark and no bite", answer, [15]]
  - ["Is the clergyman in arrears?", answer, [16]]
  - ["is the gigolo spoken for", answer, [18]]
  - ["Had she ever sued anybody?", answer, [19]]
  - ["got a nest egg?", answer, [20]]
  - ["why him", answer, [18], ["who did it", "Desmond.", 18]]
  - ["who was in it?", answer, [9], ["hear anything", "The lift.", 9]]
  - ["what time", answer, [9], ["anything odd in the night", "The lift went up.", 9]]
  - ["did she say who?", answer, [6], ["what did she say", "That she was being robbed.", 6]]
  - ["how long for?", answer, [7], ["did the lights go", "At eleven.", 7]]
  - ["who to?", answer, [10], ["any calls", "She made a trunk call.", 10]]
  - ["what did they say", answer, [10], ["who did she ring", "Her bank manager.", 10]]
  - ["since when?", answer, [16], ["does the canon pay", "He does not.", 16]]
  - ["which one?", answer, [14], ["anything wrong with the register", "A page is gone.", 14]]
  - ["what for?", answer, [13], ["where are the pearls", "She took them out.", 13]]
  - ["over what", answer, [19], ["enemies?", "She fought Mr Crabb.", 19]]
  - ["who to", answer, [2], ["married?", "Engaged.", 2]]
  - ["when was it made?", answer, [11], ["is there a will", "Yes, favouring Desmond.", 11]]
  - ["and then?", answer, [5], ["where were you at seven", "At the desk.", 4]]
  - ["what did you do after", answer, [8], ["where were you at eleven", "The switchboard.", 7]]
  - ["do you like him", answer, [17], ["who gets the hotel", "Desmond.", 11]]
  - ["and the Canon?", answer, [16], ["opinion of luigi", "A lamb.", 15]]
  - ["what did he stand to get?", answer, [11], ["who do you suspect", "Desmond.", 18]]
  - ["The hotel is yours now, I gather.", correct, [11]]
  - ["You were her niece, weren't you?", correct, [3]]
  - ["you went home at ten", correct, [7, 8]]
  - ["The pearls are in the safe.", correct, [13]]
  - ["Desmond's a bachelor, isn't he?", correct, [18]]
  - ["you had supper with the canon", correct, [5]]
  - ["So the lights were on all night.", correct, [7]]
  - ["The master key was in its usual place, yes?", correct, [12]]
  - ["how many rooms are there", unknown, []]
  - ["How did Mr Pell die?", unknown, []]
  - ["where in italy is luigi from", unknown, []]
  - ["What was the Canon's parish?", unknown, []]
  - ["did she take sleeping pills", unknown, []]
  - ["Where was Desmond at eleven?", unknown, []]
  - ["whats the chambermaids name", unknown, []]
  - ["Is the hotel mortgaged?", unknown, []]
  - ["was her window open", unknown, []]
  - ["What was she wearing?", unknown, []]
  - ["does luigi have children", unknown, []]
  - ["Who witnessed the will?", unknown, []]
  - ["what does a suite cost", unknown, []]
  - ["Did she keep a dog?", unknown, []]
  - ["how old is the canon", unknown, []]
  - ["Can you drive?", unknown, []]
  - ["who services the lift", unknown, []]
  - ["What did Mrs Pell have for supper?", unknown, []]
  - ["when's the wedding?", unknown, [], ["married?", "Engaged to Bert.", 2]]
  - ["what are they worth", unknown, [], ["where are the pearls", "She took them out.", 13]]
  - ["how did she find out?", unknown, [], ["why desmond", "She learned of his wife.", 18]]
  - ["who stayed that day?", unknown, [], ["which page", "The ninth of June.", 14]]
