// Finds values and their exact derivatives.

STAGE void add_values_and_slopes(PARAMETERS) { add_rows(ARGUMENTS, true); }

KERNEL void find_slopes(PARAMETERS) { add_values_and_slopes(ARGUMENTS); }
