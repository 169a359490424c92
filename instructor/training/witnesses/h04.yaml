name: "Marisol Tench"
role: "pastry chef"
public:
  101: "My name is Marisol Tench. I am the pastry chef."
  102: "I am 38 years old."
  103: "Luc Barrault is the sommelier."
  104: "Dee Okafor is the restaurant manager."
  105: "Kit Sallow is the dishwasher."
  106: "Luc Barrault: A silver-haired charmer with an insured nose."
  107: "Kit Sallow: A gangling student who never removes his headphones."
  108: "Ember is a riverside restaurant in Bristol. Thunderstorms kept the dining room half empty last night."
  109: "At seven the fishmonger found the owner, Chef Gordon Pike, dead in the cold store. He had been stabbed."
  110: "Pike, fifty-five, won two stars and hosted a television series before his third divorce."
  111: "Tench, Barrault, Okafor and Sallow were the only staff to stay after closing."
facts:
  1: "I have made the puddings here for six years. I learned to bake in the navy, where a souffle is an act of courage."
  2: "I am a widow with one son, Mateo, who is nine. My sister minds him when I work nights."
  3: "Chef and I were lovers for one summer, four years ago. I ended it when he printed my recipes under his own name."
  4: "From six until half past ten I was at my station plating desserts, in full view of Kit."
  5: "From half past ten to eleven I smoked in the yard with Dee. She was crying about her mortgage."
  6: "I last saw Chef at 11:15 at the pass. I gave him my notice, and he threw a ladle at the wall."
  7: "From half past eleven until one I was alone in the basement, folding dough for croissants with the radio on."
  8: "At one I cycled home through the rain and was in bed by half past. My sister was still up and scolded me."
  9: "About half past twelve I heard a bottle smash upstairs, then a man swearing in French. I assumed it was Luc."
  10: "As I unlocked my bicycle I saw a white van by the bins with its lights off. I could not read the plate."
  11: "He left me his copper pans, out of guilt I suppose. The restaurant goes to his daughter Poppy in Sydney."
  12: "I have saved thirty thousand pounds towards a bakery of my own. I signed the lease on a shop in Bath last week."
  13: "I have a key to the back door, as does Dee. The wine cellar key never leaves Luc's waistcoat."
  14: "The boning knife belongs to Chef's own set, made in Osaka. I saw it on the draining board at eleven."
  15: "The black notebook is my recipe book. I write it in Spanish now, which Chef could not read."
  16: "Luc is delightful and entirely false. He claims a chateau in the family, but his father sold tyres in Calais."
  17: "Dee holds this place together, and I admire her. Twice she has paid our wages from her own pocket."
  18: "Kit is a gentle boy and sharper than he looks. He has been sleeping in the linen room since his landlord evicted him."
  19: "My money is on Luc. He has been refilling grand bottles with supermarket red, and Chef tasted one on Sunday."
  20: "Chef collected enemies. The worst is a critic, Alan Frey, who is suing him over a tureen of soup emptied into his lap."
questions:
  - ["What were you doing yesterday evening?", answer, [4, 5, 6, 7, 8]]
  - ["give me your alibi", answer, [7, 8, 5, 4]]
  - ["where were you at midnight", answer, [7]]
  - ["Can anybody back that up, where you were?", answer, [4, 5, 8]]
  - ["when did u last see him", answer, [6]]
  - ["What passed between you and the victim last night?", answer, [6]]
  - ["what killed him", answer, [109]]
  - ["victim's age?", answer, [110]]
  - ["Who was it that found Chef?", answer, [109]]
  - ["who was here last night", answer, [111]]
  - ["Who inherits?", answer, [11]]
  - ["was there anything for you in his will", answer, [11]]
  - ["Whom do you suspect?", answer, [19]]
  - ["any enemies", answer, [20]]
  - ["What's Dee like?", answer, [17]]
  - ["do you trust luc", answer, [16, 19]]
  - ["Did you hear anything out of the ordinary?", answer, [9]]
  - ["married?", answer, [2]]
  - ["What was your relationship with him?", answer, [3]]
  - ["see anyone hanging about", answer, [10]]
  - ["tell me about yourslef", answer, [1, 2, 101]]
  - ["Where was the body?", answer, [109]]
  - ["Ever been in uniform?", answer, [1]]
  - ["who babysits", answer, [2]]
  - ["Was he an old flame?", answer, [3]]
  - ["did he take credit that was yours", answer, [3]]
  - ["Do you like a cigarette?", answer, [5]]
  - ["were you jumping ship", answer, [6, 12]]
  - ["Did your boss have a temper?", answer, [6, 20]]
  - ["how do you commute", answer, [8]]
  - ["Any suspicious vehicles?", answer, [10]]
  - ["got any nest egg", answer, [12]]
  - ["Who puts on airs?", answer, [16]]
  - ["is anybody homeless", answer, [18]]
  - ["Was someone running a scam?", answer, [19]]
  - ["any court cases pending", answer, [20]]
  - ["Who bailed out staff?", answer, [17]]
  - ["anyone in tears", answer, [5]]
  - ["Where did that blade come from?", answer, [14]]
  - ["how do you keep your secrets safe", answer, [15]]
  - ["Has he any family abroad?", answer, [11]]
  - ["any foul language overheard?", answer, [9]]
  - ["how did he take it?", answer, [6], ["what did you say to him", "I gave my notice.", 6]]
  - ["why did it end", answer, [3], ["were you lovers", "For one summer.", 3]]
  - ["how long ago?", answer, [3], ["did you have an affair", "Briefly, yes.", 3]]
  - ["over what?", answer, [5], ["how did dee seem", "She was crying.", 5]]
  - ["who was it?", answer, [9], ["hear anything", "A man swearing.", 9]]
  - ["when was that", answer, [9], ["any noises", "A bottle smashed.", 9]]
  - ["did you get the number?", answer, [10], ["see anything", "A white van.", 10]]
  - ["why him", answer, [19], ["who did it", "Luc.", 19]]
  - ["did the victim find out?", answer, [19], ["what was luc up to", "Refilling the grand bottles.", 19]]
  - ["whereabouts?", answer, [12], ["what are your plans", "A bakery of my own.", 12]]
  - ["anyone else?", answer, [13], ["do you have a back door key", "I do.", 13]]
  - ["how come", answer, [18], ["where does kit sleep", "In the linen room.", 18]]
  - ["when did you last see it", answer, [14], ["whose knife is it", "Chef's own.", 14]]
  - ["what did you do after that", answer, [7], ["when did you last see him", "At 11:15.", 6]]
  - ["and once you'd finished?", answer, [8], ["why were you in the basement", "Folding dough.", 7]]
  - ["to do what instead?", answer, [12], ["were you leaving", "I gave my notice.", 6]]
  - ["and before that?", answer, [4], ["when were you in the yard", "From half past ten.", 5]]
  - ["what do you think of him", answer, [18], ["who saw you at your station", "Kit.", 4]]
  - ["You drove home, didn't you?", correct, [8]]
  - ["So the restaurant is yours now.", correct, [11]]
  - ["he sacked you last night", correct, [6]]
  - ["That's your boning knife, isn't it?", correct, [14]]
  - ["You keep the cellar key.", correct, [13]]
  - ["you're divorced, right", correct, [2]]
  - ["Dee was with you in the basement.", correct, [7]]
  - ["The van was black, I'm told.", correct, [10]]
  - ["how did your husband die", unknown, []]
  - ["Is Luc married?", unknown, []]
  - ["what is kit studying", unknown, []]
  - ["Who were last night's customers?", unknown, []]
  - ["how old is poppy", unknown, []]
  - ["What was his TV show called?", unknown, []]
  - ["when did dee go home", unknown, []]
  - ["Is there a burglar alarm?", unknown, []]
  - ["how much was in the till", unknown, []]
  - ["Who was his first wife?", unknown, []]
  - ["did chef have allergies", unknown, []]
  - ["How cold is the cold store?", unknown, []]
  - ["does kit have a girlfriend", unknown, []]
  - ["Where did Dee work before?", unknown, []]
  - ["who does the accounts", unknown, []]
  - ["Was Chef left-handed?", unknown, []]
  - ["what was in his pockets", unknown, []]
  - ["When is the funeral?", unknown, []]
  - ["which station?", unknown, [], ["was the radio on", "Yes, in the basement.", 7]]
  - ["for how much", unknown, [], ["was anyone suing him", "A critic, Alan Frey.", 20]]
  - ["what's her name?", unknown, [], ["who minds your son", "My sister.", 2]]
  - ["what rank were you", unknown, [], ["where did you learn to bake", "In the navy.", 1]]
