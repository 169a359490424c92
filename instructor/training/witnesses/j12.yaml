name: "Dolores Finch"
role: "pawnshop clerk"
public:
  101: "My name is Dolores Finch. I am the pawnshop clerk."
  102: "I am 51 years old."
  103: "Mickey Shaw is the errand boy."
  104: "Sergeant Lou Brannigan is the beat policeman."
  105: "Vera Lasky is the upstairs tenant."
  106: "Lou Brannigan: A big, pink cop who has never paid for an apple."
  107: "Vera Lasky: A faded fortune teller in a quantity of beads."
  108: "Abel's Loans stands under the elevated railway in Chicago. Sleet fell all Thursday night."
  109: "At five the milkman found Mr Abel Gorsky, the pawnbroker, aged seventy, dead behind his counter. He had been beaten with a brass candlestick."
  110: "Gorsky came from Odessa with a pushcart and ended by owning half the block."
  111: "Finch, Shaw, Lasky and Brannigan were all in the building at some time that night."
facts:
  1: "I've written tickets here for fourteen years. I used to be a magician's assistant, until I outgrew the box."
  2: "I've buried two husbands, both of natural causes. I live in the back room with a parrot that belonged to the second."
  3: "Abel was my employer, and proposed every New Year's Eve. I always refused, since it would have meant working for nothing."
  4: "From six to eight I did the books, while Mickey swept around my feet."
  5: "From eight until half past ten I was at the Rialto, seeing a Bogart picture with Vera."
  6: "I last saw Abel at eleven, winding the clocks. He told me he was through paying protection, and I called him an old fool."
  7: "From 11:15 to 1 I was upstairs at Vera's, drinking gin and having my palm read."
  8: "From one o'clock I was in bed, alone but for the parrot, until the milkman started yelling."
  9: "The shop bell rang once, some time after two. I supposed Abel had a late customer and went back to sleep."
  10: "A few minutes after the bell I heard a man whistling in the alley. I don't know who; the tune was Danny Boy."
  11: "The buildings go to Abel's brother in Milwaukee. I get the shop, debts, banjos and all."
  12: "I have seven hundred dollars sewn into my mattress. I haven't trusted a bank since 1929."
  13: "Abel and I each had a door key. Only he knew the safe combination."
  14: "The candlestick was pledged by Vera in October, for three dollars. It stood at the end of the counter."
  15: "Abel's black notebook has vanished from under the till. He wrote every payoff in it, with dates."
  16: "Mickey's a sweet kid, and I'm fond of him. He did a year in reform school over a bicycle."
  17: "Vera is my best friend and a complete fraud."
  18: "Brannigan turns my stomach. He calls me Mother and helps himself to the watches."
  19: "I say Brannigan did it. He collected the protection, and Abel was taking that notebook to the grand jury."
  20: "Abel's worst enemy was a butcher named Stahl, whom he evicted in August. Stahl put a brick through our window."
questions:
  - ["Where were you Thursday night?", answer, [5, 7, 8, 4, 6]]
  - ["where were you between midnight and morning", answer, [7, 8]]
  - ["I need your alibi", answer, [8, 7, 5]]
  - ["were you with anyone", answer, [7, 5, 8, 4]]
  - ["last saw him when?", answer, [6]]
  - ["what was your last conversation about", answer, [6]]
  - ["how was the victim killed", answer, [109]]
  - ["how old was the old man", answer, [109]]
  - ["Who found Gorsky?", answer, [109]]
  - ["who was in the building", answer, [111]]
  - ["who gets his estate", answer, [11]]
  - ["What do you get out of it?", answer, [11]]
  - ["who do you think is guilty", answer, [19]]
  - ["anyone hold a grudge against him", answer, [20]]
  - ["what do you think of the errand boy", answer, [16]]
  - ["what's your opinion of Lasky", answer, [17]]
  - ["do you like the sergeant", answer, [18, 19]]
  - ["hear anything funny last night", answer, [9, 10]]
  - ["are you married", answer, [2]]
  - ["what was your relationsip with him", answer, [3]]
  - ["is anything missing?", answer, [15]]
  - ["tell me about yourself", answer, [1, 2, 101]]
  - ["ever in show business?", answer, [1]]
  - ["any pets", answer, [2, 8]]
  - ["did Gorsky ever pop the question", answer, [3]]
  - ["who handles accounts", answer, [4]]
  - ["catch a movie?", answer, [5]]
  - ["was somebody shaking Gorsky down", answer, [6, 19]]
  - ["were you on the sauce", answer, [7]]
  - ["what woke you this morning", answer, [8]]
  - ["any callers overnight?", answer, [9]]
  - ["anybody loitering outside", answer, [10]]
  - ["did Gorsky have relatives", answer, [11]]
  - ["anything put by for a rainy day", answer, [12]]
  - ["can you open his strongbox", answer, [13]]
  - ["who hocked that murder weapon", answer, [14]]
  - ["did Gorsky keep track of bribes", answer, [15]]
  - ["has Shaw got priors", answer, [16]]
  - ["is Lasky really psychic", answer, [17]]
  - ["was Gorsky going to squeal", answer, [19]]
  - ["any vandalism lately", answer, [20]]
  - ["was Gorsky an immigrant", answer, [110]]
  - ["why'd you give it up", answer, [1], ["what did you do before", "I was a magician's assistant.", 1]]
  - ["what did you tell him?", answer, [3], ["did he ever propose", "Every New Year's Eve.", 3]]
  - ["who with?", answer, [5], ["where were you at nine", "At the Rialto.", 5]]
  - ["and what did you say", answer, [6], ["what did he tell you", "He was through paying.", 6]]
  - ["what was he doing", answer, [6], ["when did you last see him", "At eleven.", 6]]
  - ["when exactly?", answer, [9], ["hear anything", "The shop bell.", 9]]
  - ["what did you do then", answer, [9], ["did anyone come in", "The bell rang.", 9]]
  - ["who was he?", answer, [10], ["anything else", "A man whistling.", 10]]
  - ["why there", answer, [12], ["where are your savings", "In my mattress.", 12]]
  - ["for how much?", answer, [14], ["whose candlestick is it", "Vera pledged it.", 14]]
  - ["what was in it", answer, [15], ["anything stolen", "His notebook.", 15]]
  - ["why would he want to", answer, [19], ["who killed him", "Brannigan.", 19]]
  - ["what did he have against him", answer, [20], ["any enemies", "A butcher named Stahl.", 20]]
  - ["paying who?", answer, [19], ["what did he say", "He was through paying protection.", 6]]
  - ["and after you left?", answer, [8], ["where were you at midnight", "At Vera's.", 7]]
  - ["where is it now", answer, [15], ["why Brannigan", "Abel was taking the notebook to the grand jury.", 19]]
  - ["are you two close?", answer, [17], ["who went with you", "Vera.", 5]]
  - ["where were you when it rang", answer, [8], ["hear anything", "The shop bell, after two.", 9]]
  - ["You accepted his proposal, didn't you?", correct, [3]]
  - ["You've never been married.", correct, [2]]
  - ["you know the safe combination, right", correct, [13]]
  - ["You went to the pictures alone.", correct, [5]]
  - ["All his buildings are yours now, I understand.", correct, [11]]
  - ["Mickey pawned the candlestick.", correct, [14]]
  - ["the notebook's still under the till, isn't it", correct, [15]]
  - ["You live across town.", correct, [2]]
  - ["what's in the safe", unknown, []]
  - ["Is Brannigan married?", unknown, []]
  - ["how old is Mickey", unknown, []]
  - ["what rent does Vera pay", unknown, []]
  - ["was the shop insured", unknown, []]
  - ["who was the last customer on Thursday", unknown, []]
  - ["did Abel keep a gun", unknown, []]
  - ["what's the milkman called", unknown, []]
  - ["where was Mickey at two", unknown, []]
  - ["what interest did he charge", unknown, []]
  - ["how long has Brannigan had this beat", unknown, []]
  - ["did Abel see a doctor", unknown, []]
  - ["Where were you born?", unknown, []]
  - ["does Vera have children", unknown, []]
  - ["were the lights on when he was found", unknown, []]
  - ["who is his attorney", unknown, []]
  - ["what are you paid", unknown, []]
  - ["when's the funeral", unknown, []]
  - ["what did she predict?", unknown, [], ["what did you do at Vera's", "Had my palm read.", 7]]
  - ["how much a week", unknown, [], ["what was he paying", "Protection.", 6]]
  - ["does it talk?", unknown, [], ["any pets", "A parrot.", 2]]
  - ["what does he do for a living", unknown, [], ["who gets the buildings", "His brother.", 11]]
