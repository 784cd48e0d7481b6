dice:
  white: [success, success, success_defence, double, critical, defence]
  black: [attack, attack, attack, nemesis, blank, blank]

difficulties:
  easy: {health_percent: 130}
  normal: {health_percent: 100}
  hard: {health_percent: 90, extra_face_down: 1}
