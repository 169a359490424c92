name: Maud Kettering
role: village postmistress
public:
  101: "My name is Maud Kettering. I am the village postmistress."
  102: "I am 58 years old."
  103: "Giles Thorne is the curate."
  104: "Nora Pike is the landlady of the Plough."
  105: "Dennis Orme is the gamekeeper."
  106: "Giles Thorne: A pale young man forever apologising to furniture."
  107: "Nora Pike: A loud, handsome widow with a long memory."
  108: "Floods cut off Little Saxby on the night of the harvest supper."
  109: "At six the milkman found Colonel Hugh Barrow, seventy-two, dead in the village hall. He had been stabbed with shears."
  110: "The Colonel served in India and retired to the manor, where he bred roses."
  111: "Only Mrs Kettering, Mr Thorne, Mrs Pike and Mr Orme stayed after the supper."
facts:
  1: "I have run the post office for twenty years. Before that I drove an ambulance, badly."
  2: "My husband Alf died of pneumonia six winters ago. Our one daughter teaches in Canada."
  3: "The Colonel was my landlord. We quarrelled about the roof every spring and rather enjoyed it."
  4: "From seven until nine I served pies in the hall."
  5: "From nine to ten I washed up in the scullery with Nora, who dried."
  6: "At ten I walked home by the churchyard, since the lane was under water."
  7: "From half past ten until midnight I did my accounts alone. They came out fourpence short."
  8: "After midnight I slept above the shop, with only the cat to vouch for me."
  9: "I last saw the Colonel at ten, in the porch. I asked about new slates and he laughed in my face."
  10: "Around eleven I heard a bicycle rattle towards the hall. I couldn't tell who was riding it."
  11: "I get nothing under the will. The whole estate goes to the church."
  12: "I owe the bank eighty pounds, borrowed for my daughter's passage."
  13: "There are two keys to the hall. The curate has one, and I lost mine at Easter."
  14: "The shears are Orme's. He lent them on Friday for trimming the sheaves."
  15: "A registered letter came for the Colonel on Monday, from Leeds. He went white signing for it."
  16: "Mr Thorne is a sweet boy, though his sermons would sedate a horse."
  17: "I am fond of Nora. She waters the gin, but she sat up with me when I was widowed."
  18: "Orme is a sullen brute and I have never trusted him."
  19: "I suspect Orme. The Colonel dismissed him last week for selling pheasants."
  20: "Half the parish hated the Colonel for fencing the common. Somebody burned his hayrick in June."
questions:
  - ["where were you last night", answer, [4, 5, 6, 7, 8]]
  - ["Where were you after midnight?", answer, [8]]
  - ["was anyone with you", answer, [5, 7, 8]]
  - ["when did you last see the victim", answer, [9]]
  - ["what did you two talk about", answer, [9]]
  - ["how did he die", answer, [109]]
  - ["How old was the Colonel?", answer, [109]]
  - ["who found him", answer, [109]]
  - ["who else was around?", answer, [111]]
  - ["who gains from this", answer, [11]]
  - ["did he leave you anything", answer, [11]]
  - ["who killed him", answer, [19]]
  - ["any enemies?", answer, [20, 19]]
  - ["what do you think of Thorne", answer, [16]]
  - ["your opinon of Nora", answer, [17]]
  - ["Do you like Orme?", answer, [18]]
  - ["hear anything odd", answer, [10]]
  - ["are you married", answer, [2]]
  - ["how did you know him", answer, [3]]
  - ["what do you do", answer, [101, 1]]
  - ["how old are you", answer, [102]]
  - ["who has keys", answer, [13]]
  - ["any kids?", answer, [2]]
  - ["ever been behind the wheel?", answer, [1]]
  - ["are you in the red", answer, [12]]
  - ["got any pets", answer, [8]]
  - ["did the books balance", answer, [7]]
  - ["anyone get the boot lately?", answer, [19]]
  - ["any arson round here", answer, [20]]
  - ["is the pub's booze honest", answer, [17]]
  - ["can he preach?", answer, [16]]
  - ["who owns the murder weapon", answer, [14]]
  - ["did anything rattle him recently", answer, [15]]
  - ["who did the dishes", answer, [5]]
  - ["who collects your rent", answer, [3]]
  - ["any cyclists about?", answer, [10]]
  - ["who was dishing out grub", answer, [4]]
  - ["which route did you take back", answer, [6]]
  - ["who cops the loot", answer, [11]]
  - ["relatives overseas?", answer, [2]]
  - ["was anybody poaching", answer, [19]]
  - ["mislaid anything?", answer, [13]]
  - ["why him?", answer, [19], ["who did it", "Orme, I think.", 19]]
  - ["who was it?", answer, [10], ["hear anything", "A bicycle.", 10]]
  - ["what time was that?", answer, [10], ["anything unusual", "A bicycle went by.", 10]]
  - ["how did he take it?", answer, [9], ["what did you say to him", "I asked about slates.", 9]]
  - ["since when?", answer, [1], ["your job?", "I run the post office.", 1]]
  - ["what of?", answer, [2], ["married?", "Alf died.", 2]]
  - ["how much", answer, [12], ["any debts", "I owe the bank.", 12]]
  - ["what for?", answer, [12], ["do you owe money", "Eighty pounds.", 12]]
  - ["from where", answer, [15], ["did he get post", "A registered letter.", 15]]
  - ["and yours?", answer, [13], ["who has a key", "The curate has one.", 13]]
  - ["why's that", answer, [20], ["was he popular", "Half the parish hated him.", 20]]
  - ["who does then", answer, [11], ["do you inherit", "Nothing.", 11]]
  - ["about what?", answer, [3], ["did you get on", "We quarrelled each spring.", 3]]
  - ["and then?", answer, [5], ["where were you at eight", "Serving pies.", 4]]
  - ["what did you do after", answer, [7], ["when did you leave", "I walked home at ten.", 6]]
  - ["and before that?", answer, [7], ["where were you at 1am", "Asleep.", 8]]
  - ["do you like her?", answer, [17], ["who washed up with you", "Nora.", 5]]
  - ["could he have done it?", answer, [19], ["whose shears", "Orme's.", 14]]
  - ["You inherit the manor, I understand.", correct, [11]]
  - ["You never married, did you?", correct, [2]]
  - ["He was shot, wasn't he?", correct, [109]]
  - ["You went home by the lane.", correct, [6]]
  - ["The shears are yours.", correct, [14]]
  - ["you washed up alone, right", correct, [5]]
  - ["You found the body, didn't you?", correct, [109]]
  - ["So you have no debts.", correct, [12]]
  - ["what did the letter say", unknown, []]
  - ["what's the cat called", unknown, []]
  - ["how old is Nora", unknown, []]
  - ["where was Thorne at midnight", unknown, []]
  - ["who is the Colonel's solicitor", unknown, []]
  - ["is Orme married", unknown, []]
  - ["what was in the pies", unknown, []]
  - ["how much is the estate worth", unknown, []]
  - ["were there prints on the shears", unknown, []]
  - ["what was he wearing", unknown, []]
  - ["where were you born", unknown, []]
  - ["did the Colonel gamble", unknown, []]
  - ["who bought the pheasants", unknown, []]
  - ["does Nora have debts", unknown, []]
  - ["when was the will signed", unknown, []]
  - ["was the hall window open", unknown, []]
  - ["what did Alf do for a living", unknown, []]
  - ["who is his doctor", unknown, []]
  - ["what's her name?", unknown, [], ["children?", "One daughter.", 2]]
  - ["at what interest?", unknown, [], ["debts?", "Eighty pounds to the bank.", 12]]
  - ["was it insured?", unknown, [], ["any trouble", "His hayrick was burned.", 20]]
  - ["where did he buy them", unknown, [], ["whose shears", "Orme's.", 14]]
