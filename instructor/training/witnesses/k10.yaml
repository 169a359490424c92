name: Celeste Batiste
role: head waitress
public:
  101: "My name is Celeste Batiste. I am the head waitress."
  102: "I am 44 years old."
  103: "Remy Fontenot is the chef."
  104: "Earl Tibbs is the pianist."
  105: "Vivian Roche is the victim's business partner."
  106: "Remy Fontenot: A scarlet man who shouts at sauces."
  107: "Vivian Roche: A cool widow in dove grey."
  108: "Thunder rolled over New Orleans as Landry's restaurant closed on Mardi Gras."
  109: "At five the iceman found Mr Augustin Landry, sixty-three, frozen to death in the locked cold room."
  110: "Landry began as an oyster shucker and twice ran for mayor."
  111: "Batiste, Fontenot, Tibbs and Mrs Roche stayed past closing."
facts:
  1: "I have waited tables here sixteen years. Before that I dealt blackjack on a riverboat and met a better class of thief."
  2: "I have had two husbands and kept neither. My boy is studying law at Howard."
  3: "Mr Landry was my boss and my boy's godfather. He never missed a birthday or a chance to dock my pay."
  4: "From 5 to 11 I worked the floor without sitting once."
  5: "From 11 to 11:45 I counted the till with Mrs Roche. We were sixty dollars over."
  6: "From 11:45 to 12:30 I soaked my feet at the bar while Earl played."
  7: "From 12:30 to 1:15 I folded napkins upstairs by myself."
  8: "At 1:15 my sister drove me home, and I was asleep by two."
  9: "I last saw him at half past twelve by the kitchen door. I asked for Easter off, and he said yes, which worried me."
  10: "About one I heard knocking from below. It went on some minutes, and God forgive me, I thought it was the pipes."
  11: "His half of the business goes to Mrs Roche. He left me five hundred dollars for tuition."
  12: "I rent my house and I am two months behind. The landlord has started calling me ma'am."
  13: "The cold room has a padlock. Remy wears one key, and Mrs Roche had a copy cut last week."
  14: "His overcoat was on the office hook when I left. He never went home without it."
  15: "I found a pearl earring in the kitchen passage at closing. I put it in the lost property jar."
  16: "Remy is all thunder and no lightning. He cries over lobsters, and I love him for it."
  17: "Earl is a gentleman, and four years off the bottle. I am proud of him."
  18: "Mrs Roche counts the sugar lumps. I cannot abide her."
  19: "I say Mrs Roche did it. A hotel chain offered a fortune for this corner, and he would not sell."
  20: "Councilman Dupre had it in for him, ever since Mr Landry told the papers about his bribes."
questions:
  - ["what were you doing last night", answer, [4, 5, 6, 7, 8]]
  - ["where were you from midnight on", answer, [6, 7, 8]]
  - ["was somebody with you", answer, [5, 6, 8]]
  - ["last saw Landry when?", answer, [9]]
  - ["what was said", answer, [9]]
  - ["how did Mr Landry die", answer, [109]]
  - ["how old was the dead man", answer, [109]]
  - ["who found the corpse", answer, [109]]
  - ["who was still here", answer, [111]]
  - ["who comes out ahead", answer, [11, 19]]
  - ["he leave you any money?", answer, [11]]
  - ["who murdered him", answer, [19]]
  - ["enemies?", answer, [20]]
  - ["what do you think of the chef", answer, [16]]
  - ["how do you rate Earl", answer, [17]]
  - ["your feelings about Vivian", answer, [18]]
  - ["did you hear something odd", answer, [10]]
  - ["ever been married", answer, [2]]
  - ["what was he to you", answer, [3]]
  - ["how long have you been employed", answer, [1]]
  - ["who has the keys", answer, [13]]
  - ["find anything?", answer, [15]]
  - ["ever been a croupier", answer, [1]]
  - ["got a kid in college?", answer, [2]]
  - ["was he tight-fisted", answer, [3]]
  - ["get a break during service?", answer, [4]]
  - ["did the cash add up", answer, [5]]
  - ["any music after hours", answer, [6]]
  - ["who gave you a lift", answer, [8]]
  - ["did he act out of character", answer, [9]]
  - ["any banging?", answer, [10]]
  - ["in arrears?", answer, [12]]
  - ["anyone make a duplicate", answer, [13]]
  - ["any jewellery turn up", answer, [15]]
  - ["is the chef a softie", answer, [16]]
  - ["is the pianist on the wagon", answer, [17]]
  - ["is the partner a skinflint", answer, [18]]
  - ["any takeover bids", answer, [19]]
  - ["did he cross any politicians", answer, [20]]
  - ["was he a whistleblower", answer, [20]]
  - ["when did you turn in", answer, [8]]
  - ["wanted a vacation?", answer, [9]]
  - ["why her?", answer, [19], ["who did it", "Mrs Roche.", 19]]
  - ["did he accept", answer, [19], ["any offers", "From a hotel chain.", 19]]
  - ["how long did it last", answer, [10], ["hear anything", "Knocking.", 10]]
  - ["what did you think it was", answer, [10], ["any noise", "Knocking below.", 10]]
  - ["his answer?", answer, [9], ["what did you ask", "For Easter off.", 9]]
  - ["what did you do with it", answer, [15], ["find anything", "An earring.", 15]]
  - ["where was it", answer, [15], ["any clues", "A pearl earring.", 15]]
  - ["when did she do that", answer, [13], ["other keys?", "Mrs Roche had a copy cut.", 13]]
  - ["how far behind", answer, [12], ["debts", "The rent.", 12]]
  - ["meant for what", answer, [11], ["your legacy", "Five hundred dollars.", 11]]
  - ["how come", answer, [20], ["enemies", "Dupre.", 20]]
  - ["is that unusual", answer, [14], ["where was his coat", "On the hook.", 14]]
  - ["since when", answer, [17], ["does Earl drink", "He's off it.", 17]]
  - ["what did you do after that", answer, [7], ["where at midnight", "At the bar.", 6]]
  - ["then what?", answer, [5], ["where at ten", "On the floor.", 4]]
  - ["you like her?", answer, [18], ["who counted with you", "Mrs Roche.", 5]]
  - ["what's he like", answer, [17], ["who was at the bar", "Earl.", 6]]
  - ["and next", answer, [8], ["where at one", "Upstairs.", 7]]
  - ["The till was short, wasn't it?", correct, [5]]
  - ["You own your house.", correct, [12]]
  - ["You walked home.", correct, [8]]
  - ["He left you nothing, right?", correct, [11]]
  - ["Remy has the only key.", correct, [13]]
  - ["He was keen to sell, I hear.", correct, [19]]
  - ["he was shot wasnt he", correct, [109]]
  - ["You're new here.", correct, [1]]
  - ["how cold is the cold room", unknown, []]
  - ["where was Remy at one", unknown, []]
  - ["how old is Mrs Roche", unknown, []]
  - ["how did Mr Roche die", unknown, []]
  - ["what was the special", unknown, []]
  - ["is Earl married", unknown, []]
  - ["did Landry have children", unknown, []]
  - ["where did Remy train", unknown, []]
  - ["what car did he drive", unknown, []]
  - ["was he insured", unknown, []]
  - ["who was the last customer", unknown, []]
  - ["when did Earl leave", unknown, []]
  - ["what's your sister's job", unknown, []]
  - ["does the chef gamble", unknown, []]
  - ["what's the iceman called", unknown, []]
  - ["what did he eat last night", unknown, []]
  - ["how much did you make in tips", unknown, []]
  - ["who is his lawyer", unknown, []]
  - ["which chain", unknown, [], ["any offers", "A hotel chain.", 19]]
  - ["anything in the pockets", unknown, [], ["his coat?", "On the hook.", 14]]
  - ["which locksmith", unknown, [], ["keys", "She had a copy cut.", 13]]
  - ["what did he play", unknown, [], ["where at twelve", "Listening to Earl.", 6]]
