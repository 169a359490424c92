name: Perpetua Vane
role: wardrobe mistress
public:
  101: "My name is Perpetua Vane. I am the wardrobe mistress."
  102: "I am 63 years old."
  103: "Felix Doyle is the understudy."
  104: "Lydia Marsh is the leading lady."
  105: "Con Hegarty is the stage manager."
  106: "Felix Doyle: A hungry-looking youth who knows everybody's lines."
  107: "Lydia Marsh: A tall beauty who enters every room twice."
  108: "Fog closed around Dublin's Orpheum Theatre on the opening night of Lear."
  109: "At one in the morning the fireman found Sir Basil Crewe, sixty-six, strangled with a sash in his dressing room."
  110: "Sir Basil had owned and led the company for thirty years."
  111: "Vane, Doyle, Hegarty and Miss Marsh remained in the building after the audience left."
facts:
  1: "I have dressed this company since 1931. I was a trapeze girl until I broke my hip in Cork."
  2: "I never married. I share two rooms with my blind brother and his parrot."
  3: "Basil and I were engaged once, for a fortnight. He threw me over for a contralto."
  4: "From seven to half past ten I stood in the wings doing quick changes."
  5: "From half past ten to eleven I gathered costumes from the dressing rooms."
  6: "From eleven to a quarter to twelve I drank stout with Con in the green room."
  7: "From a quarter to twelve until half past I ironed alone in the basement, and scorched my thumb."
  8: "From half past twelve until the alarm I dozed on a hamper."
  9: "I last saw Basil at five to eleven, at his mirror. I told him his tights needed letting out, and he threw a sponge."
  10: "About midnight I heard somebody whistling on the stairs. I don't know who, but no actor would dare."
  11: "The theatre goes to Lydia under his will. I get an annuity of forty pounds."
  12: "None of us has been paid since August. I pawned my mother's brooch for coal."
  13: "Con holds the master key. Mine opens the wardrobe and nothing else."
  14: "The sash belongs to the Fool's costume. I noticed it missing at the interval."
  15: "A wreath came for Basil before curtain up, with no card. He laughed and wore it as a hat."
  16: "Felix has talent, and the patience of a wasp."
  17: "Lydia is vain but generous. She paid my doctor last winter."
  18: "Con is a rock, and about as talkative. I would trust him with anything."
  19: "I suspect Felix. Basil wrote to a London manager and wrecked the boy's one big chance."
  20: "The critic Moran detested Basil, who once horsewhipped him outside a hotel."
questions:
  - ["account for your evening", answer, [4, 5, 6, 7, 8]]
  - ["where were u at midnight", answer, [7]]
  - ["did you have company at any point", answer, [6]]
  - ["When did you last see Sir Basil?", answer, [9]]
  - ["what was your last conversation about", answer, [9]]
  - ["how was he killed", answer, [109]]
  - ["victim's age?", answer, [109]]
  - ["who found the body", answer, [109]]
  - ["who was in the theatre", answer, [111]]
  - ["who profits by his death", answer, [11]]
  - ["do you get anything", answer, [11]]
  - ["who do you suspect", answer, [19]]
  - ["did he have enemies", answer, [20, 19]]
  - ["what do you think of Felix", answer, [16]]
  - ["how do you feel about Miss Marsh", answer, [17]]
  - ["get on with Hegarty?", answer, [18]]
  - ["any strange noises", answer, [10]]
  - ["have you a husband", answer, [2]]
  - ["your relationship with the deceased?", answer, [3]]
  - ["how long have you worked here", answer, [1]]
  - ["who are you", answer, [101]]
  - ["tell me about the murder weapon", answer, [14, 109]]
  - ["ever in the circus?", answer, [1]]
  - ["why the limp", answer, [1]]
  - ["any siblings", answer, [2]]
  - ["keep any animals?", answer, [2]]
  - ["was he an old flame", answer, [3]]
  - ["ever been jilted", answer, [3]]
  - ["had a tipple?", answer, [6]]
  - ["how'd you get that burn", answer, [7]]
  - ["catch forty winks?", answer, [8]]
  - ["was he getting fat", answer, [9]]
  - ["are wages behind", answer, [12]]
  - ["had to hock anything?", answer, [12]]
  - ["did anyone send flowers", answer, [15]]
  - ["trouble with the press?", answer, [20]]
  - ["did he sabotage anyone's career", answer, [19]]
  - ["who helped with your medical bills", answer, [17]]
  - ["could you let yourself into his room", answer, [13]]
  - ["is the understudy any good", answer, [16]]
  - ["are you hard up", answer, [12]]
  - ["will you have a pension", answer, [11]]
  - ["what's his motive", answer, [19], ["who did it", "Felix.", 19]]
  - ["who?", answer, [10], ["hear anything", "Whistling.", 10]]
  - ["coming from where", answer, [10], ["any noises", "Somebody whistled.", 10]]
  - ["how did he react", answer, [9], ["what did you say", "That his tights needed letting out.", 9]]
  - ["who sent it", answer, [15], ["any deliveries", "A wreath.", 15]]
  - ["was he frightened by it?", answer, [15], ["anything odd", "A wreath came.", 15]]
  - ["why did it end", answer, [3], ["were you close", "We were engaged.", 3]]
  - ["how long for?", answer, [3], ["were you lovers", "Engaged, once.", 3]]
  - ["since when", answer, [12], ["money trouble?", "We haven't been paid.", 12]]
  - ["when did you notice", answer, [14], ["whose sash", "The Fool's. It went missing.", 14]]
  - ["how much?", answer, [11], ["left anything?", "An annuity.", 11]]
  - ["what had he done to him", answer, [20], ["enemies", "Moran.", 20]]
  - ["why did you stop", answer, [1], ["what did you do before", "The trapeze.", 1]]
  - ["and after that?", answer, [7], ["where were you at 11:15", "With Con.", 6]]
  - ["what then", answer, [5], ["where were you during the show", "In the wings.", 4]]
  - ["is he reliable", answer, [18], ["who has the master key", "Con.", 13]]
  - ["do you like her", answer, [17], ["who inherits", "Lydia.", 11]]
  - ["and later?", answer, [8], ["where at midnight", "Ironing.", 7]]
  - ["You're a widow, aren't you?", correct, [2]]
  - ["He left you nothing.", correct, [11]]
  - ["You have the master key.", correct, [13]]
  - ["He was found on stage, wasn't he?", correct, [109]]
  - ["you watched from the stalls", correct, [4]]
  - ["You live alone, I believe.", correct, [2]]
  - ["The wreath had a card on it.", correct, [15]]
  - ["He always paid on time, didn't he?", correct, [12]]
  - ["who plays the Fool", unknown, []]
  - ["how old is Lydia", unknown, []]
  - ["is Con married", unknown, []]
  - ["where was Felix at midnight", unknown, []]
  - ["was the house full", unknown, []]
  - ["did Basil have children", unknown, []]
  - ["what colour is the sash", unknown, []]
  - ["is the theatre insured", unknown, []]
  - ["where did Basil live", unknown, []]
  - ["what's the fireman's name", unknown, []]
  - ["does the parrot talk", unknown, []]
  - ["what play is next", unknown, []]
  - ["who drew up the will", unknown, []]
  - ["did he take any pills", unknown, []]
  - ["where did Felix train", unknown, []]
  - ["when was he knighted", unknown, []]
  - ["which paper does Moran write for", unknown, []]
  - ["was his wallet taken", unknown, []]
  - ["what tune?", unknown, [], ["hear anything", "Whistling.", 10]]
  - ["how much did it fetch", unknown, [], ["short of money?", "I pawned a brooch.", 12]]
  - ["what was she called", unknown, [], ["why did he leave you", "For a contralto.", 3]]
  - ["which florist", unknown, [], ["any deliveries", "A wreath.", 15]]
