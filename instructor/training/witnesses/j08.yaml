name: "Leonie Baptiste"
role: "nurse"
public:
  101: "My name is Leonie Baptiste. I am the nurse."
  102: "I am 44 years old."
  103: "Hector Gault is the plantation manager."
  104: "Sabine Roche is the stepdaughter of the dead man."
  105: "Wim Dekker is the seaplane pilot."
  106: "Hector Gault: A heavy, yellowish man in a crumpled white suit."
  107: "Sabine Roche: A restless young woman who paints and goes barefoot."
  108: "Petite Anse is a vanilla island in the Indian Ocean. A cyclone warning has kept every boat in harbour."
  109: "At six the pilot found Baron Emile Roche, eighty-one, dead in his wheelchair on the terrace. He had been given an overdose of morphine."
  110: "The Baron was once ambassador to Lisbon, and retired after a scandal over stolen papers."
  111: "Baptiste, Gault, Dekker and Sabine Roche slept at the great house that night."
facts:
  1: "I have nursed the Baron since his stroke three years ago. I trained at a leper hospital, where the patients had better manners."
  2: "I was a nun for ten years and have never married. I left the convent after a disagreement about obedience."
  3: "He was my patient and a perfect tyrant, yet I grew fond of him. I read him Dumas every afternoon."
  4: "From seven to eight I spooned turtle soup into the Baron in the dining room."
  5: "From eight until ten I was in the village delivering a baby. It was a boy, and half the island watched."
  6: "I last saw the Baron at half past ten, when I gave him his usual small injection. He said he had finished his memoirs and someone would be sorry."
  7: "From eleven until midnight I nailed up shutters with Mr Dekker, who hit his thumb twice."
  8: "From midnight until six I was asleep in my room, alone, with wax in my ears for part of it."
  9: "At about two I woke and heard the wheelchair squeak along the gallery. I thought I had dreamed it, and turned over."
  10: "Coming back from the village I saw a lamp in the dispensary window. It went out before I could see who held it."
  11: "Mademoiselle Sabine inherits the island. I receive five thousand francs, provided that he died naturally."
  12: "I have not been paid since January. Mr Gault blames the price of vanilla."
  13: "I wear the medicine chest key on my rosary. A spare hangs in the estate office, behind Mr Gault's calendar."
  14: "Six ampoules are missing from the chest. They were all there when I counted at noon yesterday."
  15: "The memoirs were in a blue folder under his mattress. I looked this morning and they are gone."
  16: "Sabine is spoiled but has a good heart. She cries over the turtles."
  17: "Mr Dekker is charming, and I should count the spoons after him."
  18: "I detest Mr Gault. He fines the pickers for singing."
  19: "I suspect Mr Gault. He sold secrets to the Germans in Lisbon, and chapter twelve says so."
  20: "The fishermen hated the Baron for fencing off the lagoon. At New Year they left a shark's head on his steps."
questions:
  - ["How did you spend last night?", answer, [4, 5, 6, 7, 8]]
  - ["where were you past midnight", answer, [8]]
  - ["your alibi please", answer, [8, 7, 5]]
  - ["Were you alone?", answer, [8, 7, 5]]
  - ["when did you last see your patient", answer, [6]]
  - ["did he tell you anything", answer, [6]]
  - ["what did the Baron die of", answer, [109]]
  - ["how old was the victim", answer, [109]]
  - ["Who found him dead?", answer, [109]]
  - ["who was staying here", answer, [111]]
  - ["who is the heir", answer, [11]]
  - ["did he leave you something", answer, [11]]
  - ["Who do you think murdered him?", answer, [19]]
  - ["enemies?", answer, [20]]
  - ["what do you think of the stepdaughter", answer, [16]]
  - ["do you trust the pilot", answer, [17]]
  - ["how do you get on with Gault", answer, [18, 19]]
  - ["did you hear anything", answer, [9]]
  - ["see anything wierd?", answer, [10]]
  - ["Are you married?", answer, [2]]
  - ["how did you feel about him", answer, [3]]
  - ["how long have you been here", answer, [1]]
  - ["what put Roche in that chair", answer, [1]]
  - ["ever take holy vows?", answer, [2]]
  - ["did Emile enjoy novels", answer, [3]]
  - ["what was his final meal", answer, [4]]
  - ["do you double as midwife", answer, [5]]
  - ["did Roche get a jab at bedtime", answer, [6]]
  - ["who battened down for this storm", answer, [7]]
  - ["do you use earplugs", answer, [8]]
  - ["was Roche moved during last night?", answer, [9]]
  - ["anyone snooping round your pharmacy", answer, [10]]
  - ["any strings attached to your legacy", answer, [11]]
  - ["are your wages in arrears", answer, [12]]
  - ["who has access to drugs", answer, [13]]
  - ["any dope gone astray?", answer, [14]]
  - ["where's his manuscript", answer, [15]]
  - ["is Wim light-fingered", answer, [17]]
  - ["how does Hector treat his workers", answer, [18]]
  - ["anybody here an ex-spy?", answer, [19]]
  - ["any trouble with locals", answer, [20]]
  - ["was Roche ever a diplomat", answer, [110]]
  - ["why did you leave?", answer, [2], ["were you a nun", "For ten years.", 2]]
  - ["boy or girl", answer, [5], ["where were you at nine", "Delivering a baby.", 5]]
  - ["did he say who?", answer, [6], ["what did he say", "That someone would be sorry.", 6]]
  - ["who with", answer, [7], ["what were you doing at eleven", "Nailing up shutters.", 7]]
  - ["did you get up?", answer, [9], ["hear anything", "The wheelchair squeaking.", 9]]
  - ["what time was this", answer, [9], ["what did you hear", "His wheelchair.", 9]]
  - ["who was it?", answer, [10], ["see anything", "A lamp in the dispensary.", 10]]
  - ["why not?", answer, [12], ["are you paid well", "Not since January.", 12]]
  - ["is there another", answer, [13], ["who has the key", "I wear it.", 13]]
  - ["when did you last check", answer, [14], ["any morphine missing", "Six ampoules.", 14]]
  - ["are they still there?", answer, [15], ["where did he keep the memoirs", "Under his mattress.", 15]]
  - ["why him?", answer, [19], ["who did it", "Mr Gault.", 19]]
  - ["did they do anything about it", answer, [20], ["who hated him", "The fishermen.", 20]]
  - ["and afterwards", answer, [8], ["where were you at half eleven", "Nailing up shutters.", 7]]
  - ["where are they now?", answer, [15], ["what had he finished", "His memoirs.", 6]]
  - ["could he open the chest", answer, [13], ["whom do you suspect", "Mr Gault.", 19]]
  - ["what's she like", answer, [16], ["who inherits", "Sabine.", 11]]
  - ["is anything missing from it?", answer, [14], ["who can open the chest", "I wear the key.", 13]]
  - ["You're a widow, aren't you?", correct, [2]]
  - ["Yours is the only key to the chest.", correct, [13]]
  - ["you never left the house last night", correct, [5]]
  - ["The island comes to you, I believe.", correct, [11]]
  - ["He skipped his injection last night, didn't he?", correct, [6]]
  - ["so all the ampoules are accounted for", correct, [14]]
  - ["You've been paid regularly.", correct, [12]]
  - ["Gault helped you with the shutters, right?", correct, [7]]
  - ["who was the Baron's doctor", unknown, []]
  - ["What happened to Sabine's mother?", unknown, []]
  - ["how much is the island worth", unknown, []]
  - ["when did Dekker arrive", unknown, []]
  - ["is Gault married", unknown, []]
  - ["who was going to publish the memoirs", unknown, []]
  - ["where was Sabine at two", unknown, []]
  - ["what cargo is in the seaplane", unknown, []]
  - ["do you have brothers or sisters", unknown, []]
  - ["how old is Gault", unknown, []]
  - ["did the Baron own a pistol", unknown, []]
  - ["where will he be buried", unknown, []]
  - ["Does Sabine have a lover?", unknown, []]
  - ["how many pickers work here", unknown, []]
  - ["where did Dekker learn to fly", unknown, []]
  - ["who drew up the will", unknown, []]
  - ["were there prints on the syringe", unknown, []]
  - ["does Gault drink", unknown, []]
  - ["what did they name him?", unknown, [], ["was it a boy", "Yes, a boy.", 5]]
  - ["how many pages", unknown, [], ["where were the memoirs", "In a blue folder.", 15]]
  - ["which order?", unknown, [], ["what were you before", "A nun.", 2]]
  - ["how much did they pay him", unknown, [], ["what did Gault do", "Sold secrets to the Germans.", 19]]
