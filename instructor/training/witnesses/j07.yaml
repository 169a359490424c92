name: "Ray Delgado"
role: "hotel detective"
public:
  101: "My name is Ray Delgado. I am the hotel detective."
  102: "I am 48 years old."
  103: "June Pruitt is the switchboard girl."
  104: "Carl Voss is the judge's clerk."
  105: "Benny Loomis is the elevator man."
  106: "Carl Voss: A sleek young lawyer with a head cold."
  107: "June Pruitt: A gum-chewing redhead who knows every voice in town."
  108: "The Alcazar is a fading Los Angeles hotel. Sunday was the ninth night of a heat wave."
  109: "At seven a maid found Judge Orrin Stroud, sixty-six, dead in the penthouse. He had been drowned in his bathtub."
  110: "Stroud sat twenty years on the criminal bench and was running for governor."
  111: "Only Delgado, Pruitt, Voss and Loomis were on duty or awake in the hotel that night."
facts:
  1: "I've been house dick for five years. Before that I worked Vice, until I arrested the mayor's brother and was thanked with my hat."
  2: "I'm married to Lupe, twenty-two years. Our girl is at nursing school and takes my pulse at dinner."
  3: "I knew the Judge from testifying in his court. I never liked him, but he paid me twenty a week to keep reporters off."
  4: "From eight to ten I sat in the lobby behind a newspaper, where the whole staff could admire me."
  5: "I last saw the Judge at 10:20, when I took up some ice. He said he'd be making a statement in the morning, and looked ten years younger."
  6: "From half past ten to midnight I walked the corridors alone, trying doorknobs."
  7: "From midnight to two I shot dice in the basement with Benny. I dropped eleven dollars."
  8: "From two until seven I dozed in my office, with nobody for company but the fan."
  9: "Around three the penthouse pipes started knocking and kept it up for twenty minutes. I figured he couldn't sleep."
  10: "At a quarter to four I heard someone coming down the fire escape. By the time I got the blind up, whoever it was had gone."
  11: "The Judge's money goes to a home for retired racehorses. None of us sees a dime."
  12: "I'm three months behind on the mortgage, owing to my wife's operation."
  13: "My passkey opens everything except the penthouse. The Judge changed that lock in May and gave the only spare to Voss."
  14: "I found a cufflink on the back stairs at six, gold, with no initials. It's in the hotel safe now."
  15: "I haven't carried a gun since I left the force. A roll of nickels does for most guests."
  16: "June is a good kid, and I like her. She listens in on every call, but only for the romance."
  17: "Benny's all right; he has had his ups and downs and will tell you so hourly."
  18: "I wouldn't trust Voss to hold my place in a breadline."
  19: "I like Voss for the killing. He carried the bribes, and a confession from the Judge would have sent him to San Quentin."
  20: "Every man the Judge sentenced hated him. One, Dutch Kroll, mailed him a dead canary each Christmas."
questions:
  - ["where were you sunday night", answer, [4, 6, 7, 8, 5]]
  - ["What were you up to after midnight?", answer, [7, 8]]
  - ["let's hear your alibi", answer, [8, 7, 6, 4]]
  - ["any witnesses to where you were?", answer, [7, 4, 8, 6]]
  - ["when was the last time you saw the judge", answer, [5]]
  - ["what was said between you", answer, [5]]
  - ["how'd he die", answer, [109]]
  - ["How old was the deceased?", answer, [109]]
  - ["who found the judge", answer, [109]]
  - ["who was about that night", answer, [111]]
  - ["who gains", answer, [11]]
  - ["Did he remember you in his will?", answer, [11]]
  - ["who killed him", answer, [19]]
  - ["who had it in for the victim", answer, [20, 19]]
  - ["what do you think of June", answer, [16]]
  - ["opinion of the elevator man", answer, [17]]
  - ["What's your take on the clerk?", answer, [18, 19]]
  - ["hear anything unusual", answer, [9, 10]]
  - ["are you maried", answer, [2]]
  - ["what was he to you", answer, [3]]
  - ["find any clues?", answer, [14]]
  - ["what's your job", answer, [1, 101]]
  - ["ever been a cop?", answer, [1, 15]]
  - ["how'd you get canned", answer, [1]]
  - ["got a daughter?", answer, [2]]
  - ["were you on Stroud's payroll", answer, [3]]
  - ["was Stroud in good spirits", answer, [5]]
  - ["did you do your rounds", answer, [6]]
  - ["play craps?", answer, [7]]
  - ["catch forty winks?", answer, [8]]
  - ["any sign when his bath was run", answer, [9]]
  - ["did anybody sneak out", answer, [10]]
  - ["does a charity benefit?", answer, [11]]
  - ["money troubles?", answer, [12]]
  - ["has Lupe been sick", answer, [12]]
  - ["could you let yourself into his suite", answer, [13]]
  - ["any stray jewelry turn up", answer, [14]]
  - ["are you packing", answer, [15]]
  - ["does Pruitt eavesdrop", answer, [16]]
  - ["who was his bagman", answer, [19]]
  - ["did Stroud get nasty parcels", answer, [20]]
  - ["was Stroud into politics", answer, [110]]
  - ["why'd you leave", answer, [1], ["what did you do before", "I worked Vice.", 1]]
  - ["how long?", answer, [2], ["got a wife", "Yes, Lupe.", 2]]
  - ["for what?", answer, [3], ["did he pay you", "Twenty a week.", 3]]
  - ["why did you go up", answer, [5], ["when did you last see him", "10:20.", 5]]
  - ["how did you do?", answer, [7], ["where were you at one", "Shooting dice.", 7]]
  - ["how long did it last", answer, [9], ["hear anything", "The pipes knocking.", 9]]
  - ["did you see who?", answer, [10], ["anyone leave", "Someone took the fire escape.", 10]]
  - ["what time was that?", answer, [10], ["anything else", "Someone on the fire escape.", 10]]
  - ["how come", answer, [12], ["any debts", "I'm behind on the mortgage.", 12]]
  - ["who does have one?", answer, [13], ["do you have a penthouse key", "No.", 13]]
  - ["what did you do with it", answer, [14], ["find anything", "A cufflink.", 14]]
  - ["any markings?", answer, [14], ["what was on the stairs", "A cufflink.", 14]]
  - ["what reason would he have?", answer, [19], ["who did it", "Voss.", 19]]
  - ["and then what", answer, [8], ["where were you at one", "In the basement until two.", 7]]
  - ["how would he get in?", answer, [13], ["who do you suspect", "Voss.", 19]]
  - ["is he okay, in your book?", answer, [17], ["who were you with", "Benny.", 7]]
  - ["where were you when you heard it", answer, [8], ["when did the pipes knock", "Around three.", 9]]
  - ["where did you go after", answer, [6], ["when did you last see him", "10:20.", 5]]
  - ["Your passkey opens the penthouse, doesn't it?", correct, [13]]
  - ["You're single, I understand.", correct, [2]]
  - ["you carry a revolver on duty", correct, [15]]
  - ["You were fond of the Judge.", correct, [3]]
  - ["You found the cufflink in the bathroom.", correct, [14]]
  - ["Voss inherits everything, right?", correct, [11]]
  - ["So you were in the lobby at one.", correct, [7]]
  - ["your house is all paid off, isn't it", correct, [12]]
  - ["who owns the hotel", unknown, []]
  - ["Who phoned the Judge last night?", unknown, []]
  - ["was Stroud married", unknown, []]
  - ["where does Voss live", unknown, []]
  - ["how old is June", unknown, []]
  - ["what did the penthouse cost a week", unknown, []]
  - ["does Benny have a record", unknown, []]
  - ["what's the maid's name", unknown, []]
  - ["were there bruises on the body", unknown, []]
  - ["who was running against him", unknown, []]
  - ["what did he order for dinner", unknown, []]
  - ["Does Voss own a car?", unknown, []]
  - ["were you in the army", unknown, []]
  - ["was his wallet missing", unknown, []]
  - ["how many rooms are there", unknown, []]
  - ["has June got a boyfriend", unknown, []]
  - ["who was his doctor", unknown, []]
  - ["where was Loomis at four", unknown, []]
  - ["what was he in for?", unknown, [], ["who sent the canary", "Dutch Kroll.", 20]]
  - ["which bank?", unknown, [], ["do you owe money", "On the mortgage.", 12]]
  - ["how much is it", unknown, [], ["who gets the money", "A home for racehorses.", 11]]
  - ["what's her name", unknown, [], ["any kids", "A girl at nursing school.", 2]]
