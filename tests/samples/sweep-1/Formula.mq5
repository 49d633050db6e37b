// Its results follow from its inputs alone, so no change to the tester alters them.
input int    A    = 1;
input double B    = 0.5;
input bool   Flip = false;
input string Name = "sample";

int OnInit() { return A == 3 ? INIT_PARAMETERS_INCORRECT : INIT_SUCCEEDED; }

void OnTick() {}

double OnTester() { return (Flip ? -B : B) + 100 / (A - 7); }
