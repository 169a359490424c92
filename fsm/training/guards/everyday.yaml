active:
- tags: exam win
  guard: X passes an exam. | X does well in a test.
  fires: X gets top marks in algebra. | X aces the final. | The results show that X has passed. | X sails through HIS driving test.
  quiet: X fails the exam. | X revises for the exam. | Y passes the exam. | X passes the library.
- tags: exam fail
  guard: X fails an exam. | X gets a bad grade.
  fires: X flunks chemistry. | X's paper comes back with an F. | X scores nine out of a hundred. | X bombs the quiz.
  quiet: X passes with ease. | X is afraid of failing. | X does not fail the test. | >Did you fail?
- tags: study read
  guard: X studies. | X does schoolwork.
  fires: X pores over HIS textbooks. | X crams for the finals. | X works through the homework. | X revises French verbs.
  quiet: X skips HIS homework. | X walks into the study. | Y studies while X naps. | X promises to study tomorrow.
- tags: cheat deceive exam
  guard: X cheats. | X breaks the rules to win.
  fires: X copies the answers from Y's paper. | X slips an ace from HIS sleeve. | X takes a secret short cut in the race. | X rigs the dice.
  quiet: Y cheats X. | X plays fair. | >Did you cheat? | X catches Z cheating.
- tags: join
  guard: X joins a club. | X becomes a member of a group.
  fires: X signs up for the chess society. | X enrols in the choir. | X is sworn in to the guild. | X puts HIS name down for the drama club.
  quiet: X quits the club. | X might join next term. | X swings a club. | Y joins the team.
- tags: quit job leave
  guard: X resigns. | X quits HIS job.
  fires: X hands in HIS notice. | X tells the boss, "I'm done here for good." | X steps down as manager. | X walks out of the firm for ever.
  quiet: X is fired. | X threatens to resign. | Y resigns. | X leaves work early.
- tags: work finish
  guard: X finishes a task. | X completes HIS work.
  fires: X sends off the final report. | X wraps up the last of the orders. | X ticks the last job off the list. | X gets the project done.
  quiet: X starts a task. | X has not finished yet. | Y completes the work for X. | >Have you finished?
- tags: work job arrive
  guard: X starts work. | X begins HIS shift.
  fires: X clocks in. | X ties on HIS apron and opens the counter. | X sits down at HIS desk and gets going. | X reports for duty.
  quiet: X clocks out. | X will start work on Monday. | X calls in sick. | Y starts a shift.
- tags: mistake fail
  guard: X makes a mistake. | X blunders.
  fires: X sends the invoice to the wrong client. | X muddles the two prescriptions. | X slips up in the sums. | X salts the custard by accident.
  quiet: X makes no mistakes. | X corrects Y's error. | X fears a blunder. | X makes a cake.
- tags: sleep rest
  guard: X falls asleep. | X goes to sleep.
  fires: X nods off in the armchair. | X drifts into slumber. | X begins to snore. | X dozes off.
  quiet: X wakes up. | X cannot sleep. | Y falls asleep on X's shoulder. | >Did you sleep well?
- tags: wake
  guard: X wakes up. | X stops sleeping.
  fires: X opens HIS eyes and yawns at the new day. | The alarm clock rouses X. | X starts out of a dream. | X stirs and sits up in bed.
  quiet: X sleeps on. | X wakes Y. | X dozes off. | >When did you wake?
- tags: food eat
  guard: X eats a meal. | X has something to eat.
  fires: X tucks into a pie. | X wolfs down breakfast. | X dines on trout. | X munches a sandwich.
  quiet: X cooks a meal for Y. | X skips lunch. | X is hungry. | Y eats X's dinner.
- tags: drink alcohol
  guard: X drinks alcohol. | X has a strong drink.
  fires: X knocks back a whisky. | X drains a third pint of ale. | X sips HIS claret. | X takes a swig of rum.
  quiet: X drinks a glass of milk. | X refuses the gin. | X pours Z a brandy. | >Do you drink?
- tags: medicine heal potion
  guard: X takes medicine. | X takes HIS medication.
  fires: X swallows two aspirin. | X injects HIS insulin. | X downs a spoonful of cough syrup. | X has HIS morning pills.
  quiet: X forgets HIS pills. | X gives Y the medicine. | X studies medicine. | >Take your medicine.
- tags: exercise run swim
  guard: X exercises. | X works out.
  fires: X jogs five miles. | X lifts weights at the gym. | X does fifty push-ups. | X rows hard for an hour's training.
  quiet: X skips the gym. | X watches Y train. | X means to exercise more. | X works out the answer.
- tags: rest sleep
  guard: X rests. | X takes a break.
  fires: X puts HIS feet up for an hour. | X sits down to catch HIS breath. | X downs tools for a breather. | X lies in the shade to recover.
  quiet: X works without a break. | X breaks a plate. | X eats the rest. | >You should rest.
- tags: love confess
  guard: X declares HIS love. | X tells someone that HE loves them.
  fires: X pours out HIS heart to Y and says HE adores them. | X whispers, "I love you," to Z. | X admits to Y that HE is smitten with them. | X professes HIS devotion to Z.
  quiet: Z declares love for X. | X keeps HIS love secret. | X loves cheese. | >I love you.
- tags: laugh happy joke
  guard: X laughs. | X bursts out laughing.
  fires: X giggles helplessly. | X roars with mirth. | X chuckles at the cartoon. | A guffaw escapes X.
  quiet: Z laughs at X. | X keeps a straight face. | X makes Y laugh. | X coughs.
- tags: refuse deny
  guard: X refuses a request. | X says no.
  fires: X turns Z down flat. | X declines to lend the car. | X shakes HIS head and will not do it. | X replies, "Certainly not."
  quiet: X agrees at once. | Z refuses X's request. | X makes a request. | X cannot refuse.
- tags: forgive kind apology
  guard: X forgives someone. | X lets go of a grudge.
  fires: X tells Z that all is pardoned. | X accepts Y's apology. | X makes peace with HIS brother and bears no more ill will. | X lets bygones be bygones.
  quiet: Z forgives X. | X will never forgive Y. | >Forgive me. | X asks for forgiveness.
- tags: music
  guard: X plays music. | X performs a song.
  fires: X strikes up a tune on the fiddle. | X sings a ballad to the room. | X strums HIS guitar. | X sits at the piano and plays a waltz.
  quiet: X listens to a song. | X plays cards. | Y sings to X. | X refuses to sing.
- tags: read letter
  guard: X reads a letter. | X reads HIS mail.
  fires: X unfolds the note from Y and goes through it. | X skims the morning post. | X opens the envelope and takes in every line. | The letter is read by X.
  quiet: X writes a letter. | X burns the letter unread. | Y reads X's letter. | X reads a novel.
- tags: home arrive
  guard: X goes home. | X returns home.
  fires: X lets HIMself in at HIS own front door. | X heads back to HIS cottage. | X gets back to HIS flat. | X makes HIS way homeward.
  quiet: X leaves home. | X misses home. | Y goes home. | X cannot go home yet.
- tags: leave flee
  guard: X leaves the room. | X walks out.
  fires: X slips out and shuts the door. | X exits the parlour. | X stalks off into the corridor. | X excuses HIMself and goes.
  quiet: X enters the room. | Z leaves X in the room. | X stays put. | >Please leave the room.
- tags: ship board
  guard: X boards a ship. | X sets sail.
  fires: X climbs the gangplank of the schooner as it casts off. | X embarks on the ferry. | X puts to sea. | X steps aboard the departing liner.
  quiet: X boards a train. | X watches the ship sail. | X misses the boat. | X goes ashore.
- tags: forest arrive
  guard: X enters the forest. | X goes into the woods.
  fires: X steps in among the pines. | X follows the path deep into the trees. | X rides into the greenwood. | The woodland swallows X up as HE walks on.
  quiet: X leaves the forest. | X skirts the woods. | X enters the cave. | X plans to cross the forest.
- tags: town arrive
  guard: X arrives in the city. | X reaches the city.
  fires: X passes through the gates of the capital. | X's train pulls into the metropolis. | X finally gets to town. | X sets foot in the city.
  quiet: X leaves the city. | X is still miles from the city. | X arrives at a farm. | >Have you been to the city?
- tags: door lock
  guard: X opens the door. | The door is opened by X.
  fires: X turns the handle and swings the door wide. | X pushes the door ajar. | X throws open the front door. | X answers the door.
  quiet: X shuts the door. | X knocks at the door. | X opens the window. | Y opens the door for X.
- tags: left
  guard: X turns left. | X takes the left path.
  fires: X bears left at the fork. | X veers to the left. | X picks the left-hand passage. | X hangs a left.
  quiet: X turns right. | X goes straight on. | X left early. | X does not turn left.
passive:
- tags: scold blame hostile rude competence
  guard: A teacher scolds X. | X is told off.
  fires: The headmistress gives X a dressing-down. | X is reprimanded by HIS tutor for talking. | The maths master rebukes X before the class. | >As your teacher I am ashamed of you. Detention!
  quiet: X scolds a pupil. | The teacher praises X. | The teacher scolds Y. | >Were you told off?
- tags: bully mock insult hostile attack rude threat violence
  guard: Someone bullies X. | X is picked on.
  fires: Older boys shove X into a locker. | Z trips X and takes HIS lunch money. | The gang torments X all through break. | >Hand over your lunch, runt, like every day.
  quiet: X bullies Y. | Z stands up for X. | >Were you bullied? | X is picked for the team.
- tags: invite kind
  guard: Someone invites X somewhere. | X gets an invitation.
  fires: Z asks X along to the fair. | A card comes asking X to the ball. | >Come to my party on Saturday! | >wanna grab dinner with us | >Will you join me at the theatre?
  quiet: X invites Z. | X is not invited. | >Who was invited? | >Did you go to the party?
- tags: ignore dismiss rude
  guard: Someone ignores X. | X is snubbed.
  fires: Z looks straight through X. | Nobody answers when X speaks. | Z gives X the cold shoulder. | Z turns away from X's outstretched hand.
  quiet: X ignores Z. | Z listens closely to X. | >Did he ignore you? | Z ignores the bell.
- tags: promote job reward honour
  guard: X is promoted. | X gets a promotion.
  fires: The board makes X head of sales. | X moves up to sergeant. | >Congratulations, you're the new manager. | >im moving you up to senior partner
  quiet: X is passed over for promotion. | X promotes Y. | X hopes for a promotion. | >Do you want a promotion one day?
- tags: fire job dismiss
  guard: X is fired. | X loses HIS job.
  fires: The boss gives X the sack. | X is laid off. | >Clear your desk, you're finished here. | >ur fired
  quiet: X fires Y. | X fires a gun. | >One more slip and you might be fired. | X keeps HIS job.
- tags: job
  guard: X is hired. | Someone offers X a job.
  fires: The mill takes X on as a clerk. | Z asks X to come and work for the firm. | >The position is yours. Start Monday. | >come work for me
  quiet: X hires a maid. | X applies for a job. | >What is your job? | X's application is turned down.
- tags: deadline pressure order work
  guard: Someone gives X a deadline. | X is told to hurry.
  fires: Z wants X's figures by noon and no later. | The editor gives X one hour to file. | >I need it by five, so get a move on. | >hurry up, you have ten minutes
  quiet: X gives Y a deadline. | >Take all the time you need. | >What time is it? | Z hurries past X.
- tags: complain scold competence blame hostile rude
  guard: A customer complains to X. | Someone makes a complaint to X.
  fires: A diner tells X that the soup is cold. | Z grumbles to X about the noisy room. | >This kettle you sold me is broken. | >ive waited an hour, this service is awful
  quiet: X complains to Z. | The guest has no complaints for X. | >Did anyone complain? | >The soup is delicious.
- tags: pay money reward
  guard: X is paid. | Someone pays X.
  fires: X's wages land in the bank. | Z counts the fee into X's palm. | >Here's the twenty I owe you. | X collects HIS salary.
  quiet: X pays Z. | Z has not paid X. | >How much do they pay you? | Z pays X no attention.
- tags: flirt praise love kind
  guard: Someone flirts with X. | Someone makes romantic advances to X.
  fires: Z winks at X and leans in close. | Z chats X up at the bar. | >Has anyone told you your eyes are dangerous, gorgeous? | >hey cutie, are you single | >I could get lost in that smile of yours.
  quiet: X flirts with Z. | Z flirts with Y in front of X. | >Did he flirt with the maid? | >You did a good job.
- tags: kiss touch love flirt kind
  guard: Someone kisses X. | X is kissed.
  fires: Z presses their lips to X's. | Z gives X a peck on the cheek. | X gets a goodnight kiss from Y. | >*kisses you*
  quiet: Z almost kisses X. | Z kisses Y. | >Did you kiss him? | Z shakes X's hand.
- tags: touch comfort kind
  guard: Someone hugs X. | X is embraced.
  fires: Z throws both arms round X. | Y holds X tight. | X is swept into a bear hug. | >*hugs you*
  quiet: Z hugs Y. | Z wants to hug X but dares not. | X hugs a pillow. | Z nods to X.
- tags: propose love flirt
  guard: Someone proposes to X. | Someone asks X to marry them.
  fires: Z goes down on one knee before X with a ring. | Y asks for X's hand. | >Will you marry me? | >be my wife
  quiet: X proposes to Z. | Z proposes a toast to X. | >Are you married? | Z plans to propose to X in June.
- tags: reject refuse dismiss love
  guard: Someone breaks up with X. | X is rejected by a lover.
  fires: Z tells X that it is over between them. | X is jilted at the altar. | >I don't love you any more. We're through. | >im dumping you
  quiet: X dumps Z. | Z would never leave X. | >Why did they break up? | Z breaks X's vase.
- tags: agree trust
  guard: Someone agrees with X. | Someone takes X's side.
  fires: Z nods and says that X is right. | Z backs X up in the argument. | >You're absolutely right. | >yeah i think so too
  quiet: Z disagrees with X. | X agrees with Y. | >You're wrong. | >Do you agree?
- tags: disagree doubt
  guard: Someone disagrees with X. | Someone argues with X.
  fires: Z disputes X's reading of the figures. | Z tells X that HE has it backwards. | >No, you're wrong about that. | >i dont agree at all
  quiet: Z agrees with X. | Z argues with Y. | >Did they argue? | >Quite so.
- tags: secret trust confess
  guard: Someone confides in X. | Someone tells X a secret.
  fires: Z whispers to X something nobody else knows. | Z trusts X with a private shame. | >I've never told anyone this, but I can't read. | >between us, im not really a detective
  quiet: X confides in Z. | Z keeps the secret from X. | >Tell me your secret. | >Did he confide in you?
- tags: news grief death sad
  guard: X receives bad news. | Someone tells X of a death.
  fires: A telegram tells X that HIS father has died. | Z breaks it to X that Y did not survive. | >I'm afraid your brother was found dead this morning. | >bad news, she didnt make it
  quiet: X receives good news. | X tells Z of a death. | >Any news? | Z keeps the bad news from X.
- tags: warn danger threat
  guard: Someone warns X of danger. | X is given a warning.
  fires: Z tells X that the bridge is about to give. | A scout alerts X to an ambush ahead. | >Watch out, there's a trap! | >dont go in there, its not safe
  quiet: X warns Z. | Nobody warns X. | >Did anyone warn him? | >The road is clear.
- tags: encourage praise comfort kind
  guard: Someone encourages X. | Someone cheers X on.
  fires: The crowd chants X's name to spur HIM on. | Z tells X not to give up. | >You can do it! | >keep going, nearly there
  quiet: X encourages Y. | Z tells X to give up. | >You'll never manage it. | >Can you do it?
unrouted:
- tags: ill sick poison
  guard: X falls ill. | X is sick.
  fires: X comes down with a fever. | X catches the flu. | X takes to bed, shivering and coughing. | The doctor finds that X has pneumonia.
  quiet: X is in good health. | X nurses the sick. | Y falls ill. | >Are you ill?
- tags: recover heal
  guard: X recovers. | X gets well again.
  fires: X's fever breaks. | X is back on HIS feet. | The doctor pronounces X cured. | X shakes off the last of the cough.
  quiet: X gets worse. | X has not recovered. | >Get well soon. | Y recovers.
- tags: tired sleep rest exercise
  guard: X is exhausted. | X becomes tired.
  fires: X can barely keep HIS eyes open. | X's legs give out after the long march. | X slumps, worn out. | Fatigue overtakes X.
  quiet: X is full of energy. | Y is worn out. | >Are you tired? | X changes a tyre.
- tags: angry shout hostile insult attack threat violence accuse
  guard: X is angry. | X loses HIS temper.
  fires: X slams the table, purple with rage. | X seethes and grinds HIS teeth. | X flies into a fury. | X hurls the cup at the wall, cursing.
  quiet: X keeps HIS temper. | Z is angry with X. | >Are you angry? | X smiles placidly.
- tags: afraid flee danger threat hide surrender
  guard: X is frightened. | X panics.
  fires: X goes white and trembles in terror. | X cowers in the corner. | Dread grips X. | X's heart pounds with fear.
  quiet: X is not afraid. | X frightens the children. | >Are you scared? | Y panics.
- tags: happy laugh win
  guard: X is happy. | X feels joy.
  fires: X beams from ear to ear. | X skips down the lane, delighted. | X's heart sings. | X is over the moon.
  quiet: X is miserable. | Y is overjoyed. | >Were you happy here? | X wishes HE were happy.
- tags: alone leave farewell ignore
  guard: X is left alone. | X is by HIMself.
  fires: The last guest goes and only X remains. | Everyone files out, leaving X behind. | X finds the house empty of everyone else. | X sits in solitude.
  quiet: X is surrounded by friends. | X leaves Y alone. | >Were you alone? | Z stays with X.
- tags: embarrass mock mistake insult bully scold
  guard: X is embarrassed. | X is humiliated in public.
  fires: X turns scarlet as the whole hall stares at HIS torn trousers. | X wishes the floor would swallow HIM before the guests. | X is shamed in front of the whole school. | The audience jeers and X blushes.
  quiet: X feels no shame. | X embarrasses Y. | >Was it embarrassing? | X bows to warm applause.
- tags: lost
  guard: X gets lost. | X loses HIS way.
  fires: X wanders in circles with no idea where HE is. | X cannot find the path again. | X strays off the map in the fog. | Every street looks the same to X, and none leads back.
  quiet: X finds the way. | X loses HIS hat. | X loses the match. | Y gets lost.
- tags: bell
  guard: The bell rings. | A bell sounds.
  fires: The school bell clangs. | A peal comes from the church tower. | X rings the handbell. | The doorbell chimes.
  quiet: The bell stays silent. | X waits for the bell. | X polishes the bell. | >Did the bell ring?
- tags: shout hostile
  guard: Someone shouts. | There is shouting.
  fires: X yells across the yard. | Z bawls at X. | A voice hollers from the street. | Y and X scream at each other.
  quiet: Nobody shouts. | X whispers. | Z feels like shouting. | >Who was shouting?
- tags: break mistake angry
  guard: Something is broken. | Someone breaks something.
  fires: X drops the vase and it shatters. | Z puts a stone through the window. | The chair splinters under Y. | X snaps the key in two.
  quiet: X catches the vase in time. | Z mends the window. | X takes a break. | >Was anything broken?
