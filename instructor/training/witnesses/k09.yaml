name: Oskar Halm
role: opera prompter
public:
  101: "My name is Oskar Halm. I am the prompter."
  102: "I am 60 years old."
  103: "Renata Voss is the soprano."
  104: "Emil Novak is the conductor."
  105: "Lotte Baum is the box office clerk."
  106: "Renata Voss: A magnificent woman wrapped in three scarves."
  107: "Emil Novak: A tiny tyrant with enormous hair."
  108: "Sleet beat on the Graz opera house during the dress rehearsal of Tosca."
  109: "At six a charwoman found the director, Baron Felsen, fifty-seven, dead on the stage. A sandbag had crushed him."
  110: "The Baron was a diplomat before he bought his way into music."
  111: "Halm, Novak, Madame Voss and Miss Baum were the last people in the house."
facts:
  1: "I have sat in the prompt box for twenty-two seasons. I was a tenor until diphtheria gave its opinion."
  2: "My wife Greta and I have been married thirty years. We have no children, only canaries."
  3: "The Baron was my employer. In six years he never once got my name right."
  4: "From six to ten I was in my box, feeding the cast their words."
  5: "From ten to half past I ate a sausage in the canteen with Lotte."
  6: "From half past ten to midnight I drilled Madame Voss in her room. She cannot retain the third act."
  7: "From midnight to one I copied parts alone in the music library."
  8: "At one I walked home, having missed the last tram, and Greta let me in."
  9: "I last saw the Baron at midnight in the corridor. I begged him not to retire me, and he patted my head."
  10: "Around half past twelve I heard footsteps on the fly gallery. They were light and quick; I cannot say whose."
  11: "His fortune passes to Madame Voss, whom he secretly married in Trieste. I get nothing."
  12: "Inflation ate my savings. I give piano lessons on Sundays to a butcher's children."
  13: "The key to the flies hangs in the porter's lodge. I never touch it, as heights make me faint."
  14: "The sandbag's rope was new in September. I saw the end this morning, and it was cut clean."
  15: "Somebody chalked a cross on the stage after rehearsal, just where he always stood."
  16: "Madame Voss has the voice of an angel and the memory of a hen. I adore her."
  17: "Novak is a bully. He once threw a metronome at me."
  18: "Lotte is a nice girl, though I wonder how she affords that fur."
  19: "I suspect Novak. The Baron had hired an Italian to replace him from New Year."
  20: "The stagehands' union hated the Baron for breaking their strike in the spring."
questions:
  - ["tell me where you were last night", answer, [4, 5, 6, 7, 8]]
  - ["where did you go after midnight", answer, [7, 8]]
  - ["any witnesses to your whereabouts", answer, [6, 5, 8]]
  - ["when did you last set eyes on him", answer, [9]]
  - ["what did you and the Baron talk about", answer, [9]]
  - ["what was the cause of death", answer, [109]]
  - ["how old was the director", answer, [109]]
  - ["who discovered him", answer, [109]]
  - ["who was in the building", answer, [111]]
  - ["who's the heir", answer, [11]]
  - ["do you benefit", answer, [11]]
  - ["who would you point the finger at", answer, [19]]
  - ["who hated the victim", answer, [20]]
  - ["what do you think of the soprano", answer, [16]]
  - ["do you get along with Novak", answer, [17]]
  - ["what about Lotte, like her?", answer, [18]]
  - ["heard anything out of the ordinary?", answer, [10]]
  - ["married?", answer, [2]]
  - ["what were your relations with him", answer, [3]]
  - ["what is your role here", answer, [101, 1]]
  - ["was it an accident", answer, [14, 15]]
  - ["how are your finances", answer, [12]]
  - ["did you ever sing", answer, [1]]
  - ["any serious illnesses", answer, [1]]
  - ["keep birds?", answer, [2]]
  - ["did he know what you're called", answer, [3]]
  - ["grab a bite?", answer, [5]]
  - ["does the diva fluff lines", answer, [6, 16]]
  - ["did you use public transport", answer, [8]]
  - ["were you being put out to pasture", answer, [9]]
  - ["anyone moving about overhead", answer, [10]]
  - ["did he have a wife", answer, [11]]
  - ["do you moonlight", answer, [12]]
  - ["suffer from vertigo?", answer, [13]]
  - ["signs of sabotage?", answer, [14, 15]]
  - ["was the spot marked", answer, [15]]
  - ["is the maestro violent", answer, [17]]
  - ["anyone living beyond their means", answer, [18]]
  - ["was anybody getting the sack", answer, [19, 9]]
  - ["any labour trouble", answer, [20]]
  - ["got anything put by", answer, [12]]
  - ["when did you clock off", answer, [8]]
  - ["on what grounds", answer, [19], ["who did it", "Novak.", 19]]
  - ["starting when", answer, [19], ["why Novak", "He was being replaced.", 19]]
  - ["whose?", answer, [10], ["hear anything", "Footsteps.", 10]]
  - ["what time was that", answer, [10], ["any noises", "Steps overhead.", 10]]
  - ["and what did he do", answer, [9], ["what did you say", "I begged to stay.", 9]]
  - ["why her", answer, [11], ["who inherits", "Madame Voss.", 11]]
  - ["where?", answer, [11], ["was he married", "Secretly.", 11]]
  - ["how long", answer, [2], ["married?", "To Greta.", 2]]
  - ["why did you give up", answer, [1], ["ever perform", "I was a tenor.", 1]]
  - ["why on foot", answer, [8], ["how did you get home", "I walked.", 8]]
  - ["who drew it", answer, [15], ["see anything", "A chalk cross.", 15]]
  - ["what for", answer, [20], ["enemies", "The union hated him.", 20]]
  - ["why not?", answer, [13], ["use the key?", "I never touch it.", 13]]
  - ["and then?", answer, [7], ["where at eleven", "With Madame Voss.", 6]]
  - ["following that?", answer, [5], ["where at eight", "In my box.", 4]]
  - ["what's she like", answer, [18], ["who did you eat with", "Lotte.", 5]]
  - ["would he kill?", answer, [19], ["like Novak?", "A bully.", 17]]
  - ["and later on", answer, [8], ["where at 12:30", "In the library.", 7]]
  - ["You took the tram home.", correct, [8]]
  - ["The rope was old and frayed, wasn't it?", correct, [14]]
  - ["The Baron was a bachelor.", correct, [11]]
  - ["You have a son, I think.", correct, [2]]
  - ["You found him, didn't you?", correct, [109]]
  - ["you used to be a bass", correct, [1]]
  - ["The footsteps were heavy.", correct, [10]]
  - ["You wanted to retire, I understand.", correct, [9]]
  - ["how heavy is the sandbag", unknown, []]
  - ["where was Novak at half twelve", unknown, []]
  - ["how old is the soprano", unknown, []]
  - ["has Lotte a boyfriend", unknown, []]
  - ["where was he posted as a diplomat", unknown, []]
  - ["who sings Scarpia", unknown, []]
  - ["will the show open", unknown, []]
  - ["how are ticket sales", unknown, []]
  - ["does Novak carry a knife", unknown, []]
  - ["did the Baron have a brother", unknown, []]
  - ["who's the porter", unknown, []]
  - ["where does Voss live", unknown, []]
  - ["did he drink", unknown, []]
  - ["what was in his desk", unknown, []]
  - ["is Novak married", unknown, []]
  - ["who designed the sets", unknown, []]
  - ["what's your favourite opera", unknown, []]
  - ["where is the will kept", unknown, []]
  - ["what's his name", unknown, [], ["who replaces Novak", "An Italian.", 19]]
  - ["what do you charge", unknown, [], ["other income", "Piano lessons.", 12]]
  - ["who were the witnesses", unknown, [], ["was he married", "In Trieste.", 11]]
  - ["how many", unknown, [], ["pets", "Canaries.", 2]]
