name: "Velma Rourke"
role: "nightclub singer"
public:
  101: "My name is Velma Rourke. I am the nightclub singer."
  102: "I am 34 years old."
  103: "Eddie Kasprzak is the bartender."
  104: "Lyle Dunphy is the bookkeeper."
  105: "Corinne Maddox is the owner's wife."
  106: "Eddie Kasprzak: A slow, broad former boxer who polishes the same glass all night."
  107: "Lyle Dunphy: A neat, pale man with peppermints in every pocket."
  108: "The Blue Heron is a waterfront nightclub. On Friday night rain flooded Canal Street and kept the customers away."
  109: "At six the cleaner found Mr Sal Maddox, the owner, aged fifty-eight, dead in his office. He had been shot once in the chest."
  110: "Maddox made his fortune running whisky across the lake, and served three years for tax evasion."
  111: "After closing, only Velma Rourke, Eddie Kasprzak, Lyle Dunphy and Corinne Maddox remained in the building."
facts:
  1: "I have sung at the Heron for six years. Before that I sold gloves in Toledo, where the customers at least sat still."
  2: "My husband, a trombonist, went out for cigarettes in 1941 and is presumably still choosing a brand. Our daughter, nine, boards with the nuns."
  3: "Sal was my boss and never my lover. I liked him, the way you like a bad dog that has bitten everybody else."
  4: "From nine until eleven I was on stage, singing to seven drunks and a hatstand."
  5: "Between eleven and half past I ate a steak sandwich at the bar. Eddie kept me company and talked about his pigeons."
  6: "I last saw Sal at 11:40, in his office, when I asked to be released from my contract. He laughed until he coughed."
  7: "From midnight until one I was alone in my dressing room, mending a hem."
  8: "At one I took two sleeping pills and lay down on the cloakroom couch. I knew nothing more until the screaming at six."
  9: "Around half past twelve I heard a bang from upstairs. I took it for the boiler and turned up the radio."
  10: "Soon after the bang somebody ran past my door toward the alley. I couldn't say who, but the shoes squeaked."
  11: "Sal's will gives Corinne the club and the lake house. I get the piano, which has three dead notes."
  12: "I owe nine hundred dollars to a dentist on Fulton Street. He has started sending his brother-in-law."
  13: "There are two keys to the office. Sal wore one on his watch chain and Lyle has the other."
  14: "I owned a pearl-handled pistol, a present from my mother. I pawned it in March to cover school fees."
  15: "The green scarf on the office chair is mine. I took it off because Sal kept the place like an orchid house."
  16: "Eddie is the only gentleman I know. He walks me to the streetcar every night and has never tried a thing."
  17: "Corinne is ice in a mink coat. We haven't spoken since New Year's, when she threw a martini at me."
  18: "Lyle gives me the creeps; he smiles as though it were deductible."
  19: "My guess is Lyle killed him. He has been skimming the takings, and Sal had an auditor coming Monday."
  20: "The Scarpa brothers hated Sal for refusing their slot machines. Last month they sent him a funeral wreath."
  21: "A Chicago radio station has offered me two hundred a week, starting in June. I haven't signed yet."
questions:
  - ["where were you last night", answer, [4, 5, 7, 8, 6]]
  - ["What did you do after midnight?", answer, [7, 8]]
  - ["give me your alibi", answer, [7, 8, 5, 4]]
  - ["was anybody with you?", answer, [7, 5]]
  - ["When did you last see the victim alive?", answer, [6]]
  - ["what did you and him talk about", answer, [6]]
  - ["how did he die", answer, [109]]
  - ["How old was Mr Maddox?", answer, [109]]
  - ["who found the body", answer, [109]]
  - ["Who else was here?", answer, [111]]
  - ["who benefits from his death", answer, [11]]
  - ["Did he leave you anything?", answer, [11]]
  - ["who do you think did it", answer, [19]]
  - ["did the victim have enemys", answer, [20]]
  - ["What do you make of Eddie?", answer, [16]]
  - ["thoughts on the wife", answer, [17]]
  - ["what's your opinion of Dunphy", answer, [18, 19]]
  - ["hear anything odd?", answer, [9, 10]]
  - ["are you married", answer, [2]]
  - ["How did you get on with the deceased?", answer, [3]]
  - ["how old are you", answer, [102]]
  - ["Tell me about your work.", answer, [1, 101]]
  - ["any kids?", answer, [2]]
  - ["ever worked retail?", answer, [1]]
  - ["were you two an item", answer, [3]]
  - ["Good crowd?", answer, [4]]
  - ["get any dinner?", answer, [5]]
  - ["does Kasprzak have hobbies", answer, [5]]
  - ["Were you trying to quit?", answer, [6, 21]]
  - ["handy with needle and thread?", answer, [7]]
  - ["on any medication?", answer, [8]]
  - ["what woke you", answer, [8]]
  - ["are you in the red", answer, [12]]
  - ["anyone leaning on you for cash?", answer, [12]]
  - ["do you pack heat", answer, [14]]
  - ["ever hocked anything?", answer, [14]]
  - ["who sees you home safe?", answer, [16]]
  - ["any bad blood between you ladies?", answer, [17]]
  - ["anyone cooking books?", answer, [19]]
  - ["was he getting threats", answer, [20]]
  - ["got better prospects elsewhere?", answer, [21]]
  - ["did he ever do time", answer, [110]]
  - ["and before that?", answer, [1], ["how long have you worked here", "Six years.", 1]]
  - ["since when?", answer, [2], ["is your husband around", "No, he's gone.", 2]]
  - ["how old is she", answer, [2], ["do you have children", "One daughter.", 2]]
  - ["how did he take it?", answer, [6], ["what did you want with Sal", "To get out of my contract.", 6]]
  - ["what time was that?", answer, [9], ["did you hear anything", "A bang from upstairs.", 9]]
  - ["and what did you do then?", answer, [9], ["did you hear the shot", "I heard a bang.", 9]]
  - ["who was it?", answer, [10], ["anyone in the corridor?", "Somebody ran past my door.", 10]]
  - ["which way", answer, [10], ["did you hear footsteps", "Somebody running, yes.", 10]]
  - ["to whom?", answer, [12], ["any debts", "Nine hundred dollars.", 12]]
  - ["where is it now", answer, [14], ["ever had a gun?", "A pearl-handled one.", 14]]
  - ["why him?", answer, [19], ["who killed him", "Lyle, I'd guess.", 19]]
  - ["what for?", answer, [20], ["who hated Sal", "The Scarpa brothers.", 20]]
  - ["did you accept?", answer, [21], ["any other offers", "One from Chicago.", 21]]
  - ["and after that?", answer, [5], ["where were you at ten", "On stage until eleven.", 4]]
  - ["could he get into the office?", answer, [13], ["who do you suspect", "Lyle.", 19]]
  - ["do you like her?", answer, [17], ["who gets the club", "Corinne.", 11]]
  - ["where were you at the time", answer, [7], ["when was the bang", "Around half past twelve.", 9]]
  - ["do you trust him", answer, [18, 19], ["who has the other key", "Lyle.", 13]]
  - ["You were Sal's mistress, weren't you?", correct, [3]]
  - ["You inherit the club, I understand.", correct, [11]]
  - ["so you only started here last month", correct, [1]]
  - ["You were on stage at half past twelve.", correct, [7, 4]]
  - ["there's just one office key, right?", correct, [13]]
  - ["That's Corinne's green scarf.", correct, [15]]
  - ["did Sal have any children", unknown, []]
  - ["You and Corinne are close friends.", correct, [17]]
  - ["Your husband plays drums rather than trombone, doesn't he?", correct, [2]]
  - ["what's the combination of the safe", unknown, []]
  - ["What caliber was the bullet?", unknown, []]
  - ["where did Sal meet his wife", unknown, []]
  - ["is Lyle married", unknown, []]
  - ["how old is Eddie", unknown, []]
  - ["what's the cleaner's name", unknown, []]
  - ["Which songs did you sing?", unknown, []]
  - ["was the club insured", unknown, []]
  - ["did Sal have a heart condition", unknown, []]
  - ["what car does Corinne drive", unknown, []]
  - ["Who is Sal's lawyer?", unknown, []]
  - ["what did the victim eat last night", unknown, []]
  - ["was the office window open", unknown, []]
  - ["how much does Eddie earn", unknown, []]
  - ["where was Corinne at midnight", unknown, []]
  - ["when was the will drawn up", unknown, []]
  - ["does Lyle own a gun", unknown, []]
  - ["which shop?", unknown, [], ["what happened to your pistol", "I pawned it.", 14]]
  - ["what's her name?", unknown, [], ["any children", "A daughter of nine.", 2]]
  - ["where did you buy it", unknown, [], ["whose scarf is this", "Mine.", 15]]
  - ["how many does he have?", unknown, [], ["what did Eddie talk about", "His pigeons.", 5]]
