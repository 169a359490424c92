name: "Maud Thackery"
role: "castle alewife"
public:
  101: "My name is Maud Thackery. I am the castle alewife."
  102: "I am 47 years old."
  103: "Father Osric is the chaplain."
  104: "Giles Fenn is the steward."
  105: "Lady Isaude is the baron's wife."
  106: "Giles Fenn: A smooth, grey man with ink on his cuffs."
  107: "Lady Isaude: A tall young Norman who rides better than the garrison."
  108: "Snow has closed the road to Harrowmere Castle since Sunday."
  109: "At dawn a page found Baron Ranulf, aged sixty-two, dead in the solar. He had been stabbed in the neck."
  110: "The baron made his fortune ransoming knights in Gascony, and held Harrowmere for thirty years."
  111: "Only the chaplain, the steward, the alewife and Lady Isaude were in the keep that night."
facts:
  1: "I have brewed here for nineteen years. Before that I followed the army with a handcart, selling courage by the pint."
  2: "My husband Wat drowned in the millrace six years ago, sober for once. Our only daughter is a nun at Wenlock."
  3: "The baron was a fair master to me, and rebuilt my cottage after the fire."
  4: "From six until eight I poured at supper in the great hall, where nobody ate much but the dogs."
  5: "From eight to ten I scoured barrels in the brewhouse, quite alone."
  6: "I last saw the baron at ten, when I took up his posset. He said someone had been robbing him, and he would name the thief at Mass."
  7: "From half past ten until midnight I diced with Father Osric in the kitchen. I took fourpence off him and he sulked."
  8: "At midnight I went to my pallet in the malt loft and slept alone until cockcrow."
  9: "Some time after one a crash overhead woke me. I blamed the cat and pulled the blanket over my head."
  10: "Around eleven I saw a hooded figure cross the yard toward the well. I could not tell who it was."
  11: "The will leaves me five marks and the copper vat. The lands all go to Lady Isaude."
  12: "I hold the cellar key and no other. Only the baron and Fenn had keys to the solar."
  13: "My bung knife went missing on Tuesday from its nail by the door. It has a horn handle and was my father's."
  14: "This morning I pulled a scorched page out of the oven. I never learned my letters, so I gave it to the chaplain."
  15: "Father Osric is a dear old fool who would apologise to a wasp."
  16: "I cannot abide Giles Fenn. He docked my wages at Easter over one sour cask."
  17: "I pity Lady Isaude, wed at seventeen and homesick ever since."
  18: "I suspect Fenn. He has bought two farms on a steward's pay, and the accounts were to be examined on Friday."
  19: "The baron had feuded for years with the Abbot of Buildwas over an eel weir."
  20: "I owe the maltster nine shillings, due at Candlemas, and have not got three."
questions:
  - ["where were you last night", answer, [4, 5, 6, 7, 8]]
  - ["Where were you after midnight?", answer, [8, 9]]
  - ["can anyone vouch for you", answer, [7]]
  - ["When did you last see the victim?", answer, [6]]
  - ["what did you and he talk about", answer, [6]]
  - ["how did he die", answer, [109]]
  - ["How old was the baron?", answer, [109]]
  - ["who found the body", answer, [109]]
  - ["who else was here", answer, [111]]
  - ["Who gains by his death?", answer, [11]]
  - ["did he leave you anything", answer, [11]]
  - ["who killed him", answer, [18]]
  - ["any enemies?", answer, [19]]
  - ["What do you think of Fenn?", answer, [16, 18]]
  - ["thoughts on the chaplian", answer, [15]]
  - ["Do you like Lady Isaude?", answer, [17]]
  - ["hear anything odd?", answer, [9]]
  - ["are you married", answer, [2]]
  - ["how did you get on with him", answer, [3]]
  - ["How long have you worked here?", answer, [1]]
  - ["see anything suspicous", answer, [10, 14]]
  - ["how old are you", answer, [102]]
  - ["any kids?", answer, [2]]
  - ["Ever been near a war?", answer, [1]]
  - ["do you like a flutter", answer, [7]]
  - ["Are you in the red?", answer, [20]]
  - ["can you read", answer, [14]]
  - ["Is anybody living beyond their means?", answer, [18]]
  - ["did he have a nightcap", answer, [6]]
  - ["Anyone try destroying evidence?", answer, [14]]
  - ["lost any blades lately", answer, [13]]
  - ["Who could unlock his room?", answer, [12]]
  - ["any bad blood with churchmen", answer, [19]]
  - ["Did he ever do you a good turn?", answer, [3]]
  - ["were people hungry", answer, [4]]
  - ["Any prowlers about?", answer, [10]]
  - ["is the priest a sore loser", answer, [7]]
  - ["Does her ladyship miss Normandy?", answer, [17]]
  - ["ever had your pay cut", answer, [16]]
  - ["Did he think there were sticky fingers about?", answer, [6]]
  - ["where do you kip", answer, [8]]
  - ["Was your man fond of drink?", answer, [2]]
  - ["why him?", answer, [18], ["who did it", "Fenn, I think.", 18]]
  - ["since when?", answer, [13], ["is anything missing", "My bung knife.", 13]]
  - ["what does it look like", answer, [13], ["lost anything?", "My knife is gone.", 13]]
  - ["who was it?", answer, [10], ["see anyone outside", "A hooded figure.", 10]]
  - ["which way did they go", answer, [10], ["anyone in the yard?", "Someone in a hood.", 10]]
  - ["what time was that?", answer, [9], ["did you hear anything", "A crash overhead.", 9]]
  - ["and what did you do then?", answer, [9], ["did anything wake you", "A crash.", 9]]
  - ["how did he take it?", answer, [7], ["who won at dice", "I did.", 7]]
  - ["how long ago", answer, [2], ["have you a husband", "Wat drowned.", 2]]
  - ["where is it now?", answer, [14], ["find anything?", "A scorched page.", 14]]
  - ["over what?", answer, [19], ["did he have enemies", "He feuded with the Abbot.", 19]]
  - ["when must you pay", answer, [20], ["any debts", "Nine shillings.", 20]]
  - ["why not?", answer, [16], ["do you like the steward", "I cannot abide him.", 16]]
  - ["and after that?", answer, [5], ["where were you at seven", "Pouring at supper.", 4]]
  - ["then where did you go", answer, [8], ["where were you at eleven", "Dicing in the kitchen.", 7]]
  - ["who do you think he meant?", answer, [18], ["what did he say", "That someone was robbing him.", 6]]
  - ["does he have a key?", answer, [12], ["whom do you suspect", "Fenn.", 18]]
  - ["and his wife?", answer, [17], ["what did you think of the baron", "A fair master.", 3]]
  - ["You inherit the lands, I understand.", correct, [11]]
  - ["Your husband is waiting at home, isn't he?", correct, [2]]
  - ["you have a key to the solar", correct, [12]]
  - ["You were in bed by nine, weren't you?", correct, [5, 8]]
  - ["So you only came here last year.", correct, [1]]
  - ["You and Fenn are great friends.", correct, [16]]
  - ["he was poisoned, right?", correct, [109]]
  - ["You last saw him at supper.", correct, [6]]
  - ["who was the baron's father", unknown, []]
  - ["Where was Fenn born?", unknown, []]
  - ["how old is Osric", unknown, []]
  - ["What was the baron wearing?", unknown, []]
  - ["who witnessed the will", unknown, []]
  - ["Does Lady Isaude have a brother?", unknown, []]
  - ["how deep is the well", unknown, []]
  - ["What is the cat called?", unknown, []]
  - ["when is the funeral", unknown, []]
  - ["Was the solar window open?", unknown, []]
  - ["who made the keys", unknown, []]
  - ["Where was Lady Isaude at two?", unknown, []]
  - ["did the baron have a physician", unknown, []]
  - ["What does Osric think of Fenn?", unknown, []]
  - ["who cooked supper", unknown, []]
  - ["Is there a secret passage?", unknown, []]
  - ["is fenn left handed", unknown, []]
  - ["What was the baron's horse worth?", unknown, []]
  - ["who sold them to him?", unknown, [], ["why Fenn", "He bought two farms.", 18]]
  - ["how did it start?", unknown, [], ["was he good to you", "He rebuilt my cottage after the fire.", 3]]
  - ["is she happy there", unknown, [], ["any children", "A daughter, a nun at Wenlock.", 2]]
  - ["what did he say about it?", unknown, [], ["where is the page", "I gave it to the chaplain.", 14]]
