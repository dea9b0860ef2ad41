/* What the shared scenario needs from the machine that runs it. */
#ifndef SCENARIO_H
#define SCENARIO_H

/* Plays the scenario, and returns 0 unless a call failed. */
int scenario_run(void);

/* The host's part: writes one byte of the transcript. */
void scenario_put(char byte);

#endif
