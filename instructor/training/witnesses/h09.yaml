name: "Lio Marchetti"
role: "time travel guide"
public:
  101: "My name is Lio Marchetti. I am the time travel guide."
  102: "I am 36 years old."
  103: "Edda Crewe is the gate engineer."
  104: "Silas Boon is the wardrobe master."
  105: "Wen Adair is the customs inspector."
  106: "Edda Crewe: A grey, exact woman who wears two watches."
  107: "Wen Adair: A sleek official with expensive teeth."
  108: "Yesterday Tours operates a time gate beneath Geneva. A lightning strike locked down the terminal last night."
  109: "At seven a courier found the proprietor, Madame Irene Sable, dead in the departure lounge. She had been shot with a crossbow."
  110: "Sable, seventy-three, was a physicist who invented the gate and outlived two husbands."
  111: "Marchetti, Crewe, Boon and Adair were shut in with her all night."
facts:
  1: "I have escorted tourists round Pompeii for five years, always on the same Tuesday. Before that I was an actor, mostly resting."
  2: "I am unmarried. There is a girl in Lisbon in 1922, but company rules forbid me to write."
  3: "Madame found me busking outside the opera and hired me on the spot. She was more of a mother than my own."
  4: "From six to seven I was in quarantine, being deloused after a tour. Adair stamped me out."
  5: "From seven until nine I helped Boon count togas in the wardrobe. We came up two short."
  6: "I last saw Madame at twenty past nine in the lounge. She said she was closing the gate for good, and I wept and begged her not to."
  7: "From half past nine to midnight I drank grappa in the staff bar with Crewe. She went off at eleven to check a fuse."
  8: "After midnight I slept alone in the sedan chair in the props store. I woke at six with a stiff neck."
  9: "Towards two I heard the gate hum, twice, a few minutes apart. Nothing was scheduled until Thursday."
  10: "On my way to the props store I saw Adair wheeling a crate to his office. It was leaking straw and sand."
  11: "Madame left me her flat by the lake, which astonishes me. The company goes to Crewe."
  12: "I live on tips, mostly in sesterces. I owe Boon four hundred francs from a night of poker."
  13: "The armoury key hangs in Boon's workroom, behind a wig. I have a key to nothing but my locker."
  14: "The crossbow came back from Crecy as a customer's souvenir. Adair confiscated it in May and was meant to destroy it."
  15: "The gold coin on my chain is a fake. I bought it at the airport, to impress the clients."
  16: "Crewe is cold but straight. She has warned for years that the gate is cracking, and nobody thanks her."
  17: "Boon is a darling and a dreadful snob. He once refused to dress a duchess because she had the wrong century's shoulders."
  18: "I detest Adair. He fines us for a pocketful of olives, yet owns a yacht on a civil servant's pay."
  19: "I suspect Adair. He sells antiquities to private collectors, and Madame recognised one of our vases in an auction catalogue last week."
  20: "Her stepson Victor hated her. He has contested his father's will three times and lost every one."
questions:
  - ["walk me through last night", answer, [4, 5, 6, 7, 8]]
  - ["What's your alibi, then?", answer, [8, 7, 5, 4]]
  - ["where were you past midnight", answer, [8, 10]]
  - ["Were you with anyone?", answer, [7, 5, 4]]
  - ["when did you last see madame", answer, [6]]
  - ["What were her last words to you?", answer, [6]]
  - ["how was she killed", answer, [109]]
  - ["How old was she?", answer, [110]]
  - ["who came across the body", answer, [109]]
  - ["Who was present?", answer, [111]]
  - ["who are the heirs", answer, [11]]
  - ["Do you gain from her death?", answer, [11]]
  - ["who's the killer", answer, [19]]
  - ["Anyone dislike the victim?", answer, [20]]
  - ["what do you make of crewe", answer, [16]]
  - ["Your opinion of Adair?", answer, [18, 19]]
  - ["did you hear somthing", answer, [9]]
  - ["Have you a wife?", answer, [2]]
  - ["were you close to her", answer, [3]]
  - ["See anything out of place?", answer, [10]]
  - ["what do you do for a living", answer, [1, 101]]
  - ["Tell me about the weapon.", answer, [14, 109]]
  - ["ever trod the boards", answer, [1]]
  - ["Carrying a torch for anybody?", answer, [2]]
  - ["were you ever a street musician", answer, [3]]
  - ["Pick up any fleas?", answer, [4]]
  - ["any costumes missing", answer, [5]]
  - ["Was the business shutting down?", answer, [6]]
  - ["had you been boozing", answer, [7]]
  - ["Where did you crash?", answer, [8]]
  - ["any unauthorised trips", answer, [9]]
  - ["Anybody shifting boxes?", answer, [10]]
  - ["do you gamble", answer, [12]]
  - ["How would one get at weapons?", answer, [13]]
  - ["is that necklace genuine", answer, [15]]
  - ["Any safety concerns?", answer, [16]]
  - ["who looks down their nose at people", answer, [17]]
  - ["Who's a hypocrite?", answer, [18]]
  - ["anyone fencing loot", answer, [19]]
  - ["Any family feuds?", answer, [20]]
  - ["have you come into property", answer, [11]]
  - ["Shed any tears yesterday?", answer, [6]]
  - ["since when?", answer, [1], ["what's your job", "I escort tourists round Pompeii.", 1]]
  - ["why not", answer, [2], ["do you write to her", "I cannot.", 2]]
  - ["were they all there?", answer, [5], ["what were you doing at eight", "Counting togas.", 5]]
  - ["how did you take it", answer, [6], ["what did she tell you", "She was closing the gate.", 6]]
  - ["did she stay the whole time?", answer, [7], ["who were you drinking with", "Crewe.", 7]]
  - ["when, about?", answer, [9], ["hear anything", "The gate humming.", 9]]
  - ["where to", answer, [10], ["what was adair doing", "Wheeling a crate.", 10]]
  - ["were you expecting that?", answer, [11], ["what do you get", "Her flat.", 11]]
  - ["to whom?", answer, [12], ["any debts", "Four hundred francs.", 12]]
  - ["who had it last", answer, [14], ["where's the crossbow from", "Crecy.", 14]]
  - ["where did you get it", answer, [15], ["is the coin real", "A fake.", 15]]
  - ["how did she find out", answer, [19], ["why adair", "He sells antiquities.", 19]]
  - ["did he win?", answer, [20], ["what did victor do", "Contested his father's will.", 20]]
  - ["and following that?", answer, [5], ["where were you at six", "In quarantine.", 4]]
  - ["what did you do then", answer, [7], ["when did you last see her", "Twenty past nine.", 6]]
  - ["did anything disturb you?", answer, [9], ["where did you sleep", "In the sedan chair.", 8]]
  - ["do you like him?", answer, [17], ["who do you owe", "Boon.", 12]]
  - ["what would he be hiding", answer, [19], ["who had the crate", "Adair.", 10]]
  - ["You inherit the company, don't you?", correct, [11]]
  - ["you have an armoury key", correct, [13]]
  - ["Crewe was with you until midnight.", correct, [7]]
  - ["That coin came from Pompeii, didn't it?", correct, [15]]
  - ["boon owes you money, right", correct, [12]]
  - ["She was going to expand the tours, I hear.", correct, [6]]
  - ["You and Adair are pals.", correct, [18]]
  - ["you slept at home", correct, [8, 111]]
  - ["How does the gate work?", unknown, []]
  - ["is crewe married", unknown, []]
  - ["What does a ticket cost?", unknown, []]
  - ["how did her husbands die", unknown, []]
  - ["Where was Boon after midnight?", unknown, []]
  - ["how old is victor", unknown, []]
  - ["What was the courier delivering?", unknown, []]
  - ["was madame unwell", unknown, []]
  - ["Can Adair shoot?", unknown, []]
  - ["who is her lawyer", unknown, []]
  - ["Where did Crewe study?", unknown, []]
  - ["what did she eat last night", unknown, []]
  - ["Are there rival firms?", unknown, []]
  - ["does boon have children", unknown, []]
  - ["Was there blood on the carpet?", unknown, []]
  - ["where were you born", unknown, []]
  - ["Did she keep a safe?", unknown, []]
  - ["what does adair think of boon", unknown, []]
  - ["what's her name", unknown, [], ["any sweetheart", "A girl in Lisbon.", 2]]
  - ["where is it moored?", unknown, [], ["is adair rich", "He owns a yacht.", 18]]
  - ["how much did it sell for", unknown, [], ["what did madame recognise", "One of our vases.", 19]]
  - ["how many bedrooms?", unknown, [], ["what did she leave you", "Her flat.", 11]]
