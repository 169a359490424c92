format: 1
name: confidence
character: Nina Patel
states: [neutral, confident, discouraged, confused, focused]
initial: neutral
transitions:
- from: [neutral, discouraged]
  to: confident
  when: Someone praises Nina Patel's work.
  as: passive
- from: [neutral, confident, focused]
  to: discouraged
  when: Someone criticises Nina Patel's work.
  as: passive
- from: [neutral, focused]
  to: confused
  when: Nina Patel says that she does not understand.
  as: active
- {from: confused, to: focused, when: Someone explains the problem to Nina Patel.}
- from: [neutral, confident]
  to: focused
  when: Someone reminds Nina Patel of a deadline.
- {from: discouraged, to: neutral, when: Someone offers to help Nina Patel study.}
- from: [focused, confused]
  to: neutral
  when: Someone suggests that Nina Patel take a break.
