name: Eleni Drakou
role: village midwife
public:
  101: "My name is Eleni Drakou. I am the village midwife."
  102: "I am 55 years old."
  103: "Stavros Lekas is the miller."
  104: "Father Markos is the priest."
  105: "Irini Valli is the victim's housekeeper."
  106: "Stavros Lekas: A huge man with a small, careful voice."
  107: "Irini Valli: A silent girl in borrowed black."
  108: "A gale kept the boats from the Cretan village of Petrani on its saint's day."
  109: "At dawn a goatherd found the mayor, Manolis Zervos, sixty-nine, drowned in his own cistern."
  110: "Zervos made a fortune in Chicago and came home to lend it at interest."
  111: "The midwife, the miller, the priest and the housekeeper had been at his table that night."
facts:
  1: "I have delivered this village for thirty years. My grandmother taught me, beginning with goats."
  2: "My husband was lost diving for sponges. Our son drives a taxi in Athens."
  3: "Manolis was my first cousin. We did not speak for eight years, on account of a fig tree."
  4: "From seven to nine I was at the mayor's table, eating his lamb."
  5: "From nine to ten I danced in the square with Stavros, to the ruin of my feet."
  6: "From ten to eleven I was home alone, boiling my instruments."
  7: "From eleven until three I attended the baker's wife. It was a girl, and came feet first."
  8: "At three I walked home past the well and slept in my clothes."
  9: "I last saw Manolis at nine on his doorstep. I warned him about his heart, and he lit another cigar."
  10: "Just after three I heard a mule going fast down the mill path. It was too dark to see the rider."
  11: "Irini gets his house and fortune. To me he left the fig tree."
  12: "I owe nobody. People pay me in oil and eggs, so I am poor but well fed."
  13: "The courtyard gate has two keys. Irini has one; the other lives under the basil pot."
  14: "I gave him foxglove drops in April. Five a night, though he never could count anything except money."
  15: "I saw amber worry beads beside the cistern this morning. The string was broken, and I left them lying."
  16: "Stavros is gentle until he drinks. Then I like him from a distance."
  17: "Father Markos is a good man and a terrible gossip."
  18: "Irini is cleverer than she lets on, and I am fond of her."
  19: "I suspect Stavros. Manolis was going to seize the mill on Monday for an unpaid loan."
  20: "The Kallis family cursed Manolis publicly. They say he bought the last election with sardines."
questions:
  - ["where were you when it happened", answer, [4, 5, 6, 7, 8]]
  - ["after midnight, where were you", answer, [7, 8]]
  - ["who can back you up", answer, [7, 5]]
  - ["when did you last see the mayor", answer, [9]]
  - ["what did you say to each other", answer, [9]]
  - ["how'd he die", answer, [109]]
  - ["what was his age", answer, [109]]
  - ["who was it that found him", answer, [109]]
  - ["who was there that night", answer, [111]]
  - ["who does well out of this", answer, [11]]
  - ["what did he leave you", answer, [11]]
  - ["who is the killer", answer, [19]]
  - ["did anybody dislike the victim", answer, [20, 19]]
  - ["what do you think of the miller", answer, [16]]
  - ["opinion of the priest?", answer, [17]]
  - ["do you like Irini", answer, [18]]
  - ["hear anything strange?", answer, [10]]
  - ["Are you married?", answer, [2]]
  - ["were you related", answer, [3]]
  - ["tell me about yourself", answer, [101, 1, 2]]
  - ["how did he get rich", answer, [110]]
  - ["did you find any clues", answer, [15]]
  - ["where'd you learn the ropes", answer, [1]]
  - ["are you a widow", answer, [2]]
  - ["what does your boy do", answer, [2]]
  - ["any bad blood between you", answer, [3]]
  - ["what was on the menu", answer, [4]]
  - ["kick up your heels at all?", answer, [5]]
  - ["any babies born?", answer, [7]]
  - ["was it a breech", answer, [7]]
  - ["dodgy ticker?", answer, [9, 14]]
  - ["was he a smoker", answer, [9]]
  - ["any hoofbeats", answer, [10]]
  - ["how do you make ends meet", answer, [12]]
  - ["is a spare hidden somewhere", answer, [13]]
  - ["was he on medication", answer, [14]]
  - ["is the miller nasty in his cups", answer, [16]]
  - ["can the priest keep a secret", answer, [17]]
  - ["anyone facing foreclosure", answer, [19]]
  - ["was the vote rigged", answer, [20]]
  - ["anything dropped at the scene", answer, [15]]
  - ["is the housekeeper dim", answer, [18]]
  - ["what reason has he", answer, [19], ["who did it", "Stavros.", 19]]
  - ["who was on it", answer, [10], ["hear anything", "A mule.", 10]]
  - ["at what hour", answer, [10], ["anything odd", "A mule on the path.", 10]]
  - ["did he listen?", answer, [9], ["what did you say", "I warned him.", 9]]
  - ["why not", answer, [3], ["were you close", "We didn't speak for years.", 3]]
  - ["for how long", answer, [3], ["ever quarrel", "Over a fig tree.", 3]]
  - ["what dose", answer, [14], ["did you treat him", "With foxglove.", 14]]
  - ["since when", answer, [14], ["any medicine", "Foxglove drops.", 14]]
  - ["did you pick them up", answer, [15], ["see anything", "Worry beads.", 15]]
  - ["boy or girl?", answer, [7], ["where at midnight", "At a birth.", 7]]
  - ["and the other?", answer, [13], ["keys?", "Irini has one.", 13]]
  - ["what happened to him", answer, [2], ["husband?", "He's dead.", 2]]
  - ["why did they", answer, [20], ["enemies", "The Kallis family cursed him.", 20]]
  - ["and then what", answer, [6], ["where at 9:30", "Dancing.", 5]]
  - ["afterwards?", answer, [8], ["where at one", "With the baker's wife.", 7]]
  - ["what's your opinion of her", answer, [18], ["who inherits", "Irini.", 11]]
  - ["do you like him", answer, [16], ["who did you dance with", "Stavros.", 5]]
  - ["who gets it now", answer, [11], ["what did you fall out over", "A fig tree.", 3]]
  - ["He was your brother, wasn't he?", correct, [3]]
  - ["You were home all night.", correct, [7]]
  - ["The house comes to you.", correct, [11]]
  - ["You owed him money, didn't you?", correct, [12]]
  - ["He was knifed, I hear.", correct, [109]]
  - ["you took the beads", correct, [15]]
  - ["There's only one gate key.", correct, [13]]
  - ["You danced with the priest.", correct, [5]]
  - ["how deep is the cistern", unknown, []]
  - ["where was the priest at three", unknown, []]
  - ["how old is Irini", unknown, []]
  - ["is Stavros married", unknown, []]
  - ["who will be mayor now", unknown, []]
  - ["could Manolis swim", unknown, []]
  - ["what year did he go to Chicago", unknown, []]
  - ["who are Irini's parents", unknown, []]
  - ["what is the goatherd's name", unknown, []]
  - ["did he own a gun", unknown, []]
  - ["who played the music", unknown, []]
  - ["where did he bank", unknown, []]
  - ["does the priest own a mule", unknown, []]
  - ["when is the funeral", unknown, []]
  - ["what wine was served", unknown, []]
  - ["was he wearing shoes", unknown, []]
  - ["how old is the mill", unknown, []]
  - ["do you have grandchildren", unknown, []]
  - ["how big a loan", unknown, [], ["why Stavros", "An unpaid loan.", 19]]
  - ["what will they call her", unknown, [], ["boy or girl", "A girl.", 7]]
  - ["does he visit", unknown, [], ["children", "A son in Athens.", 2]]
  - ["who planted it", unknown, [], ["what do you get", "The fig tree.", 11]]
