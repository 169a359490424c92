name: Wal Brannigan
role: head shearer
public:
  101: "My name is Wal Brannigan. I am the head shearer."
  102: "I am 52 years old."
  103: "Dot Keane is the cook."
  104: "Lachlan Muir is the overseer."
  105: "Sylvia Garrick is the victim's wife."
  106: "Lachlan Muir: A lean Scot who smiles about once a season."
  107: "Sylvia Garrick: A city woman who still dresses for dinner."
  108: "A dust storm blew over Corella sheep station on the last night of shearing."
  109: "At first light the mailman found the owner, Mr Ted Garrick, sixty-four, shot dead in the woolshed."
  110: "Garrick had doubled his land by buying out ruined neighbours."
  111: "Brannigan, Muir, Dot Keane and Mrs Garrick were the only others on the property."
facts:
  1: "I have shorn here eighteen seasons. As a lad I boxed in a travelling tent, which explains the nose."
  2: "My wife Jean keeps a shop in Dubbo. We have four girls, and I am outvoted on everything."
  3: "Garrick and I were in the same battalion. I carried him two miles at Tobruk, and he complained throughout."
  4: "From six to eight I pressed the last bales."
  5: "From eight to nine I ate mutton in the cookhouse while Dot talked."
  6: "From nine to eleven Muir and I mended the windmill, or anyway swore at it."
  7: "From eleven to midnight I was alone in the yards, hunting for my kelpie. She was under the tank."
  8: "From midnight on I was in my bunk, with the hut to myself."
  9: "I last saw the boss at a quarter past eleven by the gate. I asked for our bonus, and he promised it for morning."
  10: "Some time after one I heard a bang. I took it for a loose roof sheet and rolled over."
  11: "Mrs Garrick gets the station. He left me his saddle, knowing I hate horses."
  12: "I am three hundred pounds behind on the house. The bank forecloses at Christmas."
  13: "The gun cabinet has one key. Mrs Garrick keeps it in her sewing basket."
  14: "The rifle is the station's, kept for dingoes. I last fired it in March, and missed."
  15: "I saw two packed suitcases in Muir's truck yesterday. One had a lady's initials."
  16: "Dot has a heart of gold and pastry of iron. I like her."
  17: "Muir knows sheep, but he is a cold fish and I don't trust him."
  18: "I pity Mrs Garrick. She was made for pavements."
  19: "My money is on Muir. He is in love with the wife, and Garrick found out on Sunday."
  20: "The Dolan brothers swore to get Garrick after he dammed their creek in the drought."
questions:
  - ["where were you all evening", answer, [4, 5, 6, 7, 8]]
  - ["where were you in the small hours", answer, [8]]
  - ["anybody with you?", answer, [6, 5, 8]]
  - ["when'd you last see Garrick", answer, [9]]
  - ["what did you speak about", answer, [9]]
  - ["how was he murdered", answer, [109]]
  - ["how old was your boss", answer, [109]]
  - ["who found him dead", answer, [109]]
  - ["who all was here", answer, [111]]
  - ["who inherits", answer, [11]]
  - ["did he remember you in his will", answer, [11]]
  - ["who do you reckon did it", answer, [19]]
  - ["had he any enemys", answer, [20]]
  - ["what do you think of Dot", answer, [16]]
  - ["what's your take on Muir", answer, [17]]
  - ["how do you feel about the widow", answer, [18]]
  - ["did you hear anything in the night", answer, [10]]
  - ["got a wife?", answer, [2]]
  - ["how far back do you two go", answer, [3]]
  - ["what do you do here", answer, [101, 1]]
  - ["any money worries", answer, [12]]
  - ["where did it happen", answer, [109]]
  - ["ever been in the ring", answer, [1]]
  - ["what happened to your face", answer, [1]]
  - ["any daughters", answer, [2]]
  - ["did you fight in the war", answer, [3]]
  - ["did he owe you his life", answer, [3]]
  - ["what was for tea", answer, [5]]
  - ["do any repairs?", answer, [6]]
  - ["own a dog?", answer, [7]]
  - ["any roommates", answer, [8]]
  - ["was he going to cough up", answer, [9]]
  - ["keen rider?", answer, [11]]
  - ["mortgage trouble?", answer, [12]]
  - ["are you a crack shot", answer, [14]]
  - ["anyone about to do a runner", answer, [15]]
  - ["can the cook bake", answer, [16]]
  - ["any hanky panky going on", answer, [19]]
  - ["feuds over water?", answer, [20]]
  - ["who could get at firearms", answer, [13]]
  - ["does country life suit the widow", answer, [18]]
  - ["when did you knock off", answer, [4]]
  - ["why would he do that", answer, [19], ["who did it", "Muir.", 19]]
  - ["did the husband know", answer, [19], ["any affairs", "Muir loves the wife.", 19]]
  - ["what time?", answer, [10], ["hear anything", "A bang.", 10]]
  - ["and what did you do?", answer, [10], ["hear a shot?", "I heard a bang.", 10]]
  - ["what did he say to that", answer, [9], ["what did you want", "Our bonus.", 9]]
  - ["did you find her", answer, [7], ["why the yards", "Hunting my kelpie.", 7]]
  - ["where does she keep it", answer, [13], ["who has the key", "Mrs Garrick.", 13]]
  - ["when was that", answer, [14], ["ever fire it", "Yes, and missed.", 14]]
  - ["any markings on them?", answer, [15], ["see anything", "Two suitcases.", 15]]
  - ["what had he done", answer, [20], ["enemies", "The Dolans.", 20]]
  - ["how long have you got", answer, [12], ["debts?", "I am behind on the house.", 12]]
  - ["what does she do", answer, [2], ["married?", "To Jean.", 2]]
  - ["was he grateful", answer, [3], ["army mates?", "I carried him at Tobruk.", 3]]
  - ["then?", answer, [7], ["where at ten", "At the windmill.", 6]]
  - ["where did you go after", answer, [6], ["where did you eat", "The cookhouse.", 5]]
  - ["do you trust him?", answer, [17], ["who helped you", "Muir.", 6]]
  - ["what do you make of her", answer, [18], ["who gets the station", "Mrs Garrick.", 11]]
  - ["and after that", answer, [8], ["where at 11:30", "In the yards.", 7]]
  - ["You're a bachelor.", correct, [2]]
  - ["It's your own rifle, isn't it?", correct, [14]]
  - ["Muir gets the station, I understand.", correct, [11]]
  - ["He refused the bonus, didn't he?", correct, [9]]
  - ["you heard nothing all night", correct, [10]]
  - ["He was found in the house.", correct, [109]]
  - ["You only met him this year.", correct, [3, 1]]
  - ["You fixed the windmill alone.", correct, [6]]
  - ["how many sheep are there", unknown, []]
  - ["where was Dot at one", unknown, []]
  - ["how old is Mrs Garrick", unknown, []]
  - ["what calibre is the rifle", unknown, []]
  - ["was his life insured", unknown, []]
  - ["how did the Garricks meet", unknown, []]
  - ["is Dot married", unknown, []]
  - ["when did Muir leave Scotland", unknown, []]
  - ["what's wool fetching", unknown, []]
  - ["did Garrick have a brother", unknown, []]
  - ["what did the mailman bring", unknown, []]
  - ["where were the Dolans last night", unknown, []]
  - ["what was in his pockets", unknown, []]
  - ["who is the executor", unknown, []]
  - ["does the radio work", unknown, []]
  - ["what does Muir earn", unknown, []]
  - ["was he left handed", unknown, []]
  - ["do you go to church", unknown, []]
  - ["what was inside them", unknown, [], ["see anything", "Two suitcases.", 15]]
  - ["who told him", unknown, [], ["did he know", "He found out Sunday.", 19]]
  - ["how big was it to be", unknown, [], ["what did you ask for", "Our bonus.", 9]]
  - ["what's she called", unknown, [], ["got a dog", "A kelpie.", 7]]
