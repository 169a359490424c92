name: Anjali Rao
role: mathematics teacher
public:
  101: "My name is Anjali Rao. I am the mathematics teacher."
  102: "I am 37 years old."
  103: "Cyril Gomes is the bursar."
  104: "Mrs Thapa is the matron."
  105: "Vikram Sethi is the games master."
  106: "Cyril Gomes: A damp little man with a gold pen."
  107: "Vikram Sethi: A booming athlete beginning to thicken."
  108: "The monsoon had closed the road to St Jude's School above Darjeeling."
  109: "At six the gardener found the headmaster, Dr Arun Bose, sixty-one, dead in the library. He had been struck with a trophy."
  110: "Dr Bose was a noted historian who had led the school for fifteen years."
  111: "The pupils were on holiday. Only Rao, Gomes, Sethi and the matron were in residence."
facts:
  1: "I have taught here for five years. I used to calculate death rates for an insurer, which was livelier."
  2: "I am divorced. My daughter lives with my parents in Mysore and writes when she wants something."
  3: "Dr Bose supervised my thesis, then published the best chapter under his own name."
  4: "From 7 to 8 I ate supper with the staff."
  5: "From 8 to 10 I marked examinations in my classroom and failed eleven boys."
  6: "From 10 to 11 I helped Matron put buckets under the dormitory roof."
  7: "From 11 to 12:30 I read a detective novel by candle, alone, the power having failed."
  8: "At 12:30 I took a sleeping pill and knew nothing until morning."
  9: "I last saw the Head at ten, on the stairs. I asked for a reference, and he coldly refused."
  10: "At about half past eleven I saw a torch crossing the quadrangle towards the library. The rain hid whoever carried it."
  11: "His money goes to a sister in Calcutta. None of the staff gets a rupee."
  12: "I have been offered a post in Nairobi at double the salary. I must answer by Monday."
  13: "The library is locked at nine. The Head and the bursar each had a key."
  14: "The trophy is the cricket cup. Sethi took it away on Wednesday to have a dent knocked out."
  15: "I found a half-burnt ledger page in the staffroom grate at breakfast. The writing was the bursar's."
  16: "Gomes is a toady, and his sums make me uneasy."
  17: "Matron is the only adult in the place. I love her dearly."
  18: "Sethi is a harmless ass. He proposes to me every term."
  19: "I suspect Gomes. The chapel fund is short, and Dr Bose had sent for the auditors."
  20: "A tea planter threatened the Head in May, after his son was expelled for cheating."
questions:
  - ["give me your movements last night", answer, [4, 5, 6, 7, 8]]
  - ["and where were you past midnight", answer, [7, 8]]
  - ["can somebody confirm your alibi", answer, [6, 4]]
  - ["when did you last see the headmaster", answer, [9]]
  - ["what passed between you", answer, [9]]
  - ["how did the victim die", answer, [109]]
  - ["how old was Dr Bose", answer, [109]]
  - ["who came across the body", answer, [109]]
  - ["who was staying here", answer, [111]]
  - ["who stands to gain", answer, [11]]
  - ["anything for you in the will?", answer, [11]]
  - ["whodunnit", answer, [19]]
  - ["who wished him harm", answer, [20, 19]]
  - ["what do you think of the bursar", answer, [16]]
  - ["how do you get on with Matron", answer, [17]]
  - ["your view of Sethi", answer, [18]]
  - ["see anything suspicious", answer, [10, 15]]
  - ["are you single", answer, [2]]
  - ["how did you know the victim", answer, [3]]
  - ["what's your job", answer, [101, 1]]
  - ["tell me about the dead man", answer, [110, 3]]
  - ["who had a key", answer, [13]]
  - ["were you ever an actuary", answer, [1]]
  - ["are you a mum", answer, [2]]
  - ["was he a plagiarist", answer, [3]]
  - ["did he ever rip you off", answer, [3]]
  - ["did many flunk", answer, [5]]
  - ["any leaks?", answer, [6]]
  - ["was there a blackout", answer, [7]]
  - ["on any medication", answer, [8]]
  - ["would he put in a good word for you", answer, [9]]
  - ["anyone prowling outside", answer, [10]]
  - ["jumping ship?", answer, [12]]
  - ["moving to Africa?", answer, [12]]
  - ["anyone destroy evidence", answer, [15]]
  - ["any admirers", answer, [18]]
  - ["someone's hand in the till?", answer, [19]]
  - ["any angry parents", answer, [20]]
  - ["any kid get kicked out", answer, [20]]
  - ["who last handled the weapon", answer, [14]]
  - ["who's his next of kin", answer, [11]]
  - ["when did you nod off", answer, [8]]
  - ["why him", answer, [19], ["who did it", "Gomes.", 19]]
  - ["whose was it?", answer, [10], ["see anything", "A torch.", 10]]
  - ["heading which way", answer, [10], ["anything odd", "A torch outside.", 10]]
  - ["did he agree?", answer, [9], ["what did you want", "A reference.", 9]]
  - ["when was this", answer, [20], ["any threats", "From a planter.", 20]]
  - ["over what", answer, [20], ["enemies", "A planter threatened him.", 20]]
  - ["where exactly", answer, [15], ["find anything", "A ledger page.", 15]]
  - ["who wrote it", answer, [15], ["any clues", "A burnt page.", 15]]
  - ["what for?", answer, [14], ["who had the cup", "Sethi took it.", 14]]
  - ["better paid?", answer, [12], ["any plans", "A post in Nairobi.", 12]]
  - ["where is she", answer, [2], ["children?", "A daughter.", 2]]
  - ["why a candle", answer, [7], ["what were you doing at 11", "Reading by candle.", 7]]
  - ["did he know?", answer, [19], ["any money missing", "The chapel fund is short.", 19]]
  - ["and then", answer, [6], ["where at nine", "Marking.", 5]]
  - ["what did you do next", answer, [7], ["where at 10:30", "With Matron.", 6]]
  - ["before that?", answer, [4], ["where were you at 9", "In my classroom.", 5]]
  - ["what do you think of him", answer, [18], ["who took the cup", "Sethi.", 14]]
  - ["are you friends", answer, [17], ["who were you with", "Matron.", 6]]
  - ["You teach Latin, don't you?", correct, [101]]
  - ["He gave you a glowing reference.", correct, [9]]
  - ["You're happily married, I hear.", correct, [2]]
  - ["The staff share his money.", correct, [11]]
  - ["The library stays open all night, right?", correct, [13]]
  - ["Matron found him, didn't she?", correct, [109]]
  - ["you were awake all night", correct, [8]]
  - ["It was the football cup.", correct, [14]]
  - ["where was Gomes at eleven", unknown, []]
  - ["how old is Matron", unknown, []]
  - ["what was for supper", unknown, []]
  - ["how many pupils are there", unknown, []]
  - ["who will be head now", unknown, []]
  - ["does Gomes have children", unknown, []]
  - ["what was the Head reading", unknown, []]
  - ["did Bose drink", unknown, []]
  - ["what does Sethi earn", unknown, []]
  - ["when was the school founded", unknown, []]
  - ["any prints on the trophy", unknown, []]
  - ["where did Matron work before", unknown, []]
  - ["who is your ex husband", unknown, []]
  - ["was he rich", unknown, []]
  - ["does the gardener have a record", unknown, []]
  - ["where did the bursar get his pen", unknown, []]
  - ["who built the chapel", unknown, []]
  - ["did he phone anyone last night", unknown, []]
  - ["by how much?", unknown, [], ["money missing?", "The fund is short.", 19]]
  - ["what was the title", unknown, [], ["what were you reading", "A detective novel.", 7]]
  - ["what's her name", unknown, [], ["who inherits", "His sister.", 11]]
  - ["who prescribed it", unknown, [], ["sleep well?", "I took a pill.", 8]]
