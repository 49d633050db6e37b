// Runs a job through the C interface, and names the status of its failure, which the command line does not show.
// Usage: job_status COMMAND EXPERT [--NAME VALUE]...
#include <sweepcl.h>

#include <cstdio>

int main(int argc, char** argv) {
  scl_job job = 0;
  if (argc < 3 || scl_job_create(&job) != SCL_OK) return 2;
  scl_status status = scl_job_set(job, "expert", argv[2]);
  for (int i = 3; i + 1 < argc && status == SCL_OK; i += 2) status = scl_job_set(job, argv[i] + 2, argv[i + 1]);
  if (status == SCL_OK) status = scl_job_start(job, argv[1]);
  for (scl_progress progress{}; status == SCL_OK && progress.stage < SCL_STAGE_DONE;)
    status = scl_job_poll(job, 100, &progress);
  scl_job_free(job);
  if (status == SCL_ERROR_DEVICE) std::fputs("SCL_ERROR_DEVICE\n", stderr);
  if (status == SCL_ERROR_MEMORY) std::fputs("SCL_ERROR_MEMORY\n", stderr);
  return 0;
}
