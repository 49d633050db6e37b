// A twin's kernel. Its source is common.h, the twin's pass.h, and then this.
__kernel void score_passes(GLOBAL const Bar* bars, int first, int count, GLOBAL const double* table,
                           GLOBAL const Inputs* inputs, GLOBAL Score* scores) {
  scores[get_global_id(0)] = score_pass(bars, first, count, table, inputs[get_global_id(0)]);
}
