name: "Philon"
role: "freedman secretary"
public:
  101: "My name is Philon. I am the freedman secretary."
  102: "I am 38 years old."
  103: "Cornelia is the senator's wife."
  104: "Marcus Rufus is the senator's son."
  105: "Brennus is the bodyguard."
  106: "Cornelia: A patrician with eleven consuls in her family and no small talk."
  107: "Brennus: A scarred Gaul, once a gladiator."
  108: "The villa stands above the bay at Baiae. The night was hot and thundery."
  109: "At first light a slave girl found Senator Gaius Rufus, fifty-nine, in his bath. He had been held under and drowned."
  110: "The senator had governed Sicily and come home remarkably rich."
  111: "Cornelia, Marcus, Brennus and the secretary were the only people in the main house."
facts:
  1: "I have written the senator's letters for fifteen years, and all his jokes. I was born in Rhodes and taken by pirates at nine."
  2: "My wife Chloe keeps a bakery in Puteoli. We have twin boys, both loud."
  3: "He freed me five years ago, after I nursed him through a fever. I was fonder of him than he deserved."
  4: "From six to eight I read Homer aloud at dinner while the family ignored us both."
  5: "From eight to nine I took dictation in the study. It was a letter divorcing Cornelia, and he hummed throughout."
  6: "I last saw him at nine, at the bathhouse door. He told me to have the litter ready for Rome at dawn."
  7: "From nine to eleven I shared a jug with Brennus on the terrace."
  8: "From eleven until one I copied accounts in the library, unaccompanied."
  9: "At one I went to bed above the stables and did not stir until the screaming."
  10: "Toward midnight I heard a woman arguing in the bathhouse. The thunder took the words, and I thought it wiser to keep copying."
  11: "Marcus inherits everything but my legacy of ten thousand sesterces. A widow recovers her dowry; a wife divorced for adultery loses part."
  12: "The strongbox has two keys. I wear one, and the senator kept the other under his pillow."
  13: "His signet ring was not on his hand this morning. It is a carnelian cut with a boar, and he never removed it."
  14: "Last week the gardener dug up a lead curse tablet bearing the senator's name. I threw it in the sea."
  15: "Cornelia is the cleverest person I know, and I would sooner be alone with a viper."
  16: "Marcus is an amiable idiot who has lost two farms backing the Green chariots."
  17: "I like Brennus. He sends every coin home to his mother and cannot bear to see a goose killed."
  18: "I suspect Cornelia. She stood to be disgraced, and her sandals were drying on the sill at sunrise."
  19: "Half of Sicily wished him dead over the grain tax. A Syracusan merchant spat on him in the Forum in May."
  20: "I am saving for a bookshop and owe no man a copper."
questions:
  - ["what were you doing last night", answer, [4, 5, 7, 8, 9]]
  - ["Where were you at midnight?", answer, [8]]
  - ["who can confirm your wherabouts", answer, [7]]
  - ["When did you see the senator last?", answer, [6]]
  - ["what did he say to you", answer, [6, 5]]
  - ["What killed him?", answer, [109]]
  - ["victim's age?", answer, [109]]
  - ["Who came upon the body?", answer, [109]]
  - ["who was present", answer, [111]]
  - ["Who profits from this?", answer, [11]]
  - ["did he remember you in his will", answer, [11]]
  - ["suspect anyone?", answer, [18]]
  - ["Who hated the victim?", answer, [19]]
  - ["what do you think of his wife", answer, [15, 18]]
  - ["How do you rate Marcus?", answer, [16]]
  - ["do you like the bodyguard", answer, [17]]
  - ["Did you overhear anything?", answer, [10]]
  - ["married?", answer, [2]]
  - ["What was your relationship with him?", answer, [3, 1]]
  - ["where are you from", answer, [1]]
  - ["Is anything missing?", answer, [13]]
  - ["how did the senator make his money", answer, [110]]
  - ["Was his marriage on the rocks?", answer, [5]]
  - ["are you a father", answer, [2]]
  - ["Was his wit his own?", answer, [1]]
  - ["how did you win your liberty", answer, [3]]
  - ["Was he going on a trip?", answer, [6]]
  - ["had you been boozing", answer, [7]]
  - ["Any raised voices?", answer, [10]]
  - ["was any jewellery pinched", answer, [13]]
  - ["Anyone dabbling in black magic?", answer, [14]]
  - ["does the son gamble", answer, [16]]
  - ["Is the Gaul a softie?", answer, [17]]
  - ["anybody have wet shoes", answer, [18]]
  - ["Was he ever publicly insulted?", answer, [19]]
  - ["any dreams of your own", answer, [20]]
  - ["Who can open the safe?", answer, [12]]
  - ["was there entertainment with the meal", answer, [4]]
  - ["Were you ever kidnapped?", answer, [1]]
  - ["when did you turn in", answer, [9]]
  - ["Are you hard up?", answer, [20]]
  - ["what does your missus do", answer, [2]]
  - ["what about?", answer, [10], ["hear anything", "A woman arguing.", 10]]
  - ["when was that", answer, [10], ["any quarrels", "One in the bathhouse.", 10]]
  - ["didn't you go and see?", answer, [10], ["what did you hear", "An argument.", 10]]
  - ["why her", answer, [18], ["who killed him", "Cornelia.", 18]]
  - ["how did he seem?", answer, [5], ["what did he dictate", "A divorce.", 5]]
  - ["describe it", answer, [13], ["anything stolen", "His ring is gone.", 13]]
  - ["who found it?", answer, [14], ["any threats", "A curse tablet.", 14]]
  - ["what did you do with it", answer, [14], ["was he cursed", "There was a lead tablet.", 14]]
  - ["and the other one?", answer, [12], ["do you have a key", "One of the two.", 12]]
  - ["how much", answer, [11], ["do you inherit", "A legacy.", 11]]
  - ["since when?", answer, [3], ["are you a slave", "He freed me.", 3]]
  - ["for how long", answer, [7], ["who were you with", "Brennus.", 7]]
  - ["over what", answer, [19], ["enemies?", "Half of Sicily.", 19]]
  - ["and after?", answer, [8], ["where were you at ten", "On the terrace.", 7]]
  - ["what came next", answer, [5], ["were you at dinner", "Reading Homer.", 4]]
  - ["what will you spend it on?", answer, [20], ["what do you get", "Ten thousand sesterces.", 11]]
  - ["is he good with money", answer, [16], ["who is the heir", "Marcus.", 11]]
  - ["does she gain anything?", answer, [11], ["whom do you suspect", "Cornelia.", 18]]
  - ["You're still a slave, aren't you?", correct, [3]]
  - ["Cornelia inherits everything.", correct, [11]]
  - ["you were born in Rome", correct, [1]]
  - ["It was a love letter he dictated, I gather.", correct, [5]]
  - ["You have no children.", correct, [2]]
  - ["you kept the curse tablet, right", correct, [14]]
  - ["There's only one strongbox key.", correct, [12]]
  - ["You spent the evening drinking with Marcus, didn't you?", correct, [7]]
  - ["who is cornelia's lover", unknown, []]
  - ["How old is Marcus?", unknown, []]
  - ["how many fights did brennus win", unknown, []]
  - ["What is in the strongbox?", unknown, []]
  - ["who built the villa", unknown, []]
  - ["Where was Marcus at midnight?", unknown, []]
  - ["did the senator know the emperor", unknown, []]
  - ["What fish was served?", unknown, []]
  - ["how big was the dowry", unknown, []]
  - ["Who stokes the bath furnace?", unknown, []]
  - ["is marcus engaged", unknown, []]
  - ["Which gods do you worship?", unknown, []]
  - ["what's the slave girl called", unknown, []]
  - ["Does the villa have a boat?", unknown, []]
  - ["who gives the funeral speech", unknown, []]
  - ["Did he have a brother?", unknown, []]
  - ["what does Brennus think of Cornelia", unknown, []]
  - ["Who are the neighbours?", unknown, []]
  - ["how old are they?", unknown, [], ["children?", "Twin boys.", 2]]
  - ["what was his name", unknown, [], ["who spat on him", "A Syracusan merchant.", 19]]
  - ["who engraved it?", unknown, [], ["describe the ring", "A carnelian with a boar.", 13]]
  - ["which passage", unknown, [], ["what did you read", "Homer.", 4]]
