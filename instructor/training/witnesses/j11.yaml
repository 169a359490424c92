name: "Yusuf Karam"
role: "excavation foreman"
public:
  101: "My name is Yusuf Karam. I am the excavation foreman."
  102: "I am 56 years old."
  103: "Daphne Lorne is the epigrapher."
  104: "Felix Aumont is an antiquities dealer."
  105: "Colin Stroud is the surveyor."
  106: "Felix Aumont: A scented man with a jeweller's glass on a ribbon."
  107: "Daphne Lorne: A tall, dusty woman who reads while walking."
  108: "The dig at Tell Harim lies two days by lorry into the Syrian desert. The night was clear and bitterly cold."
  109: "At half past five the surveyor found Sir Edmund Vane, the director, aged sixty-eight, dead in the royal tomb. He had been clubbed with a mallet."
  110: "Vane spent a brewing fortune on thirty seasons of digging, and found his first king this spring."
  111: "The workmen had gone home for a feast, leaving Karam, Lorne, Aumont and Stroud in camp."
facts:
  1: "I have been foreman for nineteen seasons. My grandfather robbed tombs, so I do the same work with receipts."
  2: "I have a wife and five daughters in Aleppo. The eldest marries next month, a pharmacist, at ruinous expense."
  3: "Sir Edmund and I were like old brothers. I nursed him through typhoid, and he never forgave me the soup."
  4: "From five until six I paid off the workmen at the gate, with Mr Stroud calling the names."
  5: "From six to nine I packed pottery in the store with Miss Lorne. We filled fourteen crates."
  6: "I last saw Sir Edmund at half past nine, outside his tent. He said the gold cup was a copy, and I had to sit down."
  7: "From ten until two I guarded the lorries alone, with a blanket and a pot of coffee."
  8: "At two Mr Stroud relieved me, and I slept in the cook tent until the dawn prayer."
  9: "Near one o'clock I heard a cry from the mound. I told myself it was a jackal, and I am ashamed that I did not go."
  10: "At half past one I saw a cigar glowing on the tomb path. The face I could not see."
  11: "His collection goes to a museum and his last money to Miss Lorne. He promised me the older lorry."
  12: "I borrowed sixty pounds from Sir Edmund in February, for the wedding. He refused to write it down."
  13: "The tomb gate has one key, which Sir Edmund kept. Monsieur Aumont borrowed it on Sunday for an hour, to admire the paintings."
  14: "The mallet is one of mine, for tent pegs. I left it by the well at sunset."
  15: "I found wax in the keyhole of the tomb gate on Monday. I cleaned it out and told nobody."
  16: "Miss Lorne has my whole respect. She speaks three dead languages and is polite in all of them."
  17: "Mr Stroud is a nice boy, but useless; he is in love with Miss Lorne and his trenches wander."
  18: "I despise Monsieur Aumont, who would sell his mother if she were older."
  19: "I suspect Monsieur Aumont. He exchanged the real cup for a false one, and Sir Edmund meant to call the gendarmes."
  20: "Sheikh Hamad had a feud with Sir Edmund over our use of his well. He has twice cut the rope."
questions:
  - ["where were you during the night", answer, [7, 8, 5, 6]]
  - ["And after midnight?", answer, [7, 8]]
  - ["can you account for yourself last night", answer, [7, 8, 5, 4, 6]]
  - ["was somebody with you", answer, [7, 5, 4]]
  - ["When did you last see the director?", answer, [6]]
  - ["what did you speak about", answer, [6]]
  - ["how did he meet his death", answer, [109]]
  - ["How old was Sir Edmund?", answer, [109]]
  - ["who found the corpse", answer, [109]]
  - ["who was in camp", answer, [111]]
  - ["who inherits from him", answer, [11]]
  - ["was anything left to you", answer, [11]]
  - ["Who is the killer?", answer, [19]]
  - ["had the victim any enemies", answer, [20]]
  - ["what do you think of Daphne", answer, [16]]
  - ["how do you rate the surveyor", answer, [17]]
  - ["your feelings about the dealer?", answer, [18, 19]]
  - ["did you hear anthing", answer, [9]]
  - ["see anyone about?", answer, [10]]
  - ["Are you married?", answer, [2]]
  - ["were you close to him", answer, [3]]
  - ["how long have you worked for him", answer, [1]]
  - ["any crooks in your family tree", answer, [1]]
  - ["how many kids", answer, [2]]
  - ["was Vane ever seriously ill", answer, [3]]
  - ["who hands out wages", answer, [4]]
  - ["how many boxes got done", answer, [5]]
  - ["any fakes among your finds?", answer, [6, 19]]
  - ["who was on sentry duty", answer, [7, 8]]
  - ["where did you bed down", answer, [8]]
  - ["any screams?", answer, [9]]
  - ["was somebody out smoking", answer, [10]]
  - ["are you getting a truck", answer, [11]]
  - ["were you in his debt", answer, [12]]
  - ["is there an IOU?", answer, [12]]
  - ["who owns that murder weapon", answer, [14]]
  - ["any sign somebody took an impression", answer, [15]]
  - ["is Daphne a good linguist", answer, [16]]
  - ["any romance on this dig?", answer, [17]]
  - ["were police about to get involved", answer, [19]]
  - ["any disputes about water", answer, [20]]
  - ["where did Vane's wealth come from", answer, [110]]
  - ["to whom?", answer, [2], ["any family news", "My eldest marries next month.", 2]]
  - ["until when", answer, [5], ["where were you at seven", "Packing pottery.", 5]]
  - ["how did you take that?", answer, [6], ["what did he tell you", "That the cup was a copy.", 6]]
  - ["by yourself?", answer, [7], ["where were you at midnight", "Guarding the lorries.", 7]]
  - ["did you go and see", answer, [9], ["hear anything", "A cry from the mound.", 9]]
  - ["at what time", answer, [9], ["what did you hear", "A cry.", 9]]
  - ["who was it?", answer, [10], ["see anything", "A cigar on the path.", 10]]
  - ["what for?", answer, [12], ["do you owe money", "Sixty pounds.", 12]]
  - ["did he ever lend it?", answer, [13], ["who had the key", "Sir Edmund.", 13]]
  - ["where did you leave it", answer, [14], ["is the mallet yours", "Yes.", 14]]
  - ["did you tell anyone", answer, [15], ["find anything odd", "Wax in the keyhole.", 15]]
  - ["why him?", answer, [19], ["who did it", "Monsieur Aumont.", 19]]
  - ["over what", answer, [20], ["any enemies", "Sheikh Hamad had a feud with him.", 20]]
  - ["and later?", answer, [8], ["where were you at eleven", "Guarding the lorries.", 7]]
  - ["who swapped it?", answer, [19], ["what did he say", "The cup was a copy.", 6]]
  - ["has he ever had the key", answer, [13], ["who do you suspect", "Aumont.", 19]]
  - ["where were you just then", answer, [7], ["when was the cry", "Near one.", 9]]
  - ["do you think well of her?", answer, [16], ["who gets his money", "Miss Lorne.", 11]]
  - ["This is your first season, isn't it?", correct, [1]]
  - ["you have no children", correct, [2]]
  - ["You ran to the mound when you heard the cry.", correct, [9]]
  - ["You keep the key to the tomb, don't you?", correct, [13]]
  - ["the mallet belongs to Stroud", correct, [14]]
  - ["His collection comes to you, I hear.", correct, [11]]
  - ["You told Sir Edmund about the wax.", correct, [15]]
  - ["so you guarded the lorries until dawn", correct, [7, 8]]
  - ["what was the king's name", unknown, []]
  - ["Was Sir Edmund married?", unknown, []]
  - ["who invited Aumont", unknown, []]
  - ["how deep is the tomb", unknown, []]
  - ["where did Miss Lorne study", unknown, []]
  - ["how old is Stroud", unknown, []]
  - ["is there a curse", unknown, []]
  - ["when does the permit expire", unknown, []]
  - ["how much petrol is there", unknown, []]
  - ["where was Daphne at one", unknown, []]
  - ["does Aumont carry a pistol", unknown, []]
  - ["what did he have for dinner", unknown, []]
  - ["how many workmen do you employ", unknown, []]
  - ["Did he keep a notebook?", unknown, []]
  - ["where is Aumont's shop", unknown, []]
  - ["who takes the photographs", unknown, []]
  - ["has Stroud any debts", unknown, []]
  - ["was the victim wearing pyjamas", unknown, []]
  - ["what's it worth?", unknown, [], ["what was stolen", "The real cup.", 19]]
  - ["what are their names", unknown, [], ["any children", "Five daughters.", 2]]
  - ["which museum", unknown, [], ["who gets the collection", "A museum.", 11]]
  - ["what year was that?", unknown, [], ["was he ever ill", "He had typhoid.", 3]]
