// Packs and unpacks what ranks say to each other.
#include "apps/mpi/messages.hpp"

namespace sweepcl::mpi {
namespace {

template <typename Number>
void put_list(ByteWriter& out, const std::vector<Number>& list) {
  out.put_count(list.size());
  for (const Number number : list) out.put(number);
}

template <typename Number>
void take_list(ByteReader& in, std::vector<Number>& list) {
  list.resize(in.take_count());
  for (Number& number : list) in.take_into(number);
}

}  // namespace

std::string pack(const JobMessage& job) {
  ByteWriter out;
  out.put_text(job.code_digest);
  put_list(out, job.order);
  out.put(job.start);
  out.put_count(job.settings.given().size());
  for (const auto& [name, values] : job.settings.given()) {
    out.put_text(name);
    out.put_count(values.size());
    for (const std::string& value : values) out.put_text(value);
  }
  for (const auto& [question, answer] : job.settings.files()->take_answers()) {
    out.put_text(question);
    out.put_text(answer);
  }
  return std::move(out.bytes);
}

JobMessage unpack_job(std::string_view bytes) {
  ByteReader in(bytes);
  JobMessage job{in.take_text(), {}, {}};
  take_list(in, job.order);
  job.start = in.take<Time>();
  for (size_t names = in.take_count(); names > 0; --names) {
    const std::string name = in.take_text();
    for (size_t values = in.take_count(); values > 0; --values) job.settings.set(name, in.take_text());
  }
  FileRecord::Answers answers;
  while (!in.is_empty()) {
    const std::string question = in.take_text();
    answers[question] = in.take_text();
  }
  job.settings.files()->replay(std::move(answers));
  return job;
}

std::string pack(const Assignment& assignment) {
  ByteWriter out;
  const Selection& selection = assignment.selection;
  out.put(assignment.number, assignment.range.first, assignment.range.end, selection.top,
          static_cast<int>(assignment.detail));
  put_list(out, assignment.tuples);
  const Scope& scope = assignment.scope;
  const Dates dates = scope.dates.value_or(Dates{});
  out.put(dates.from, dates.to, scope.equity_samples);
  for (const bool flag : {scope.dates.has_value(), scope.is_filtered, scope.is_test, scope.maps}) out.put_flag(flag);
  out.put_flag(selection.smallest_first);
  out.put_flag(selection.keeps_front);
  out.put_flag(assignment.follows_cancel);
  if (selection.cut) out.put(selection.cut->tier, selection.cut->cost, selection.cut->pass);
  return std::move(out.bytes);
}

Assignment unpack_assignment(std::string_view bytes) {
  ByteReader in(bytes);
  Assignment assignment;
  in.take_into(assignment.number, assignment.range.first, assignment.range.end, assignment.selection.top);
  assignment.detail = static_cast<Detail>(in.take<int>());
  take_list(in, assignment.tuples);
  Scope& scope = assignment.scope;
  Dates dates;
  in.take_into(dates.from, dates.to, scope.equity_samples);
  if (in.take_flag()) scope.dates = dates;
  for (bool* flag : {&scope.is_filtered, &scope.is_test, &scope.maps}) *flag = in.take_flag();
  assignment.selection.smallest_first = in.take_flag();
  assignment.selection.keeps_front = in.take_flag();
  assignment.follows_cancel = in.take_flag();
  if (!in.is_empty()) assignment.selection.cut = {in.take<int>(), in.take<double>(), in.take<std::int64_t>()};
  return assignment;
}

std::string pack(const WorkerReport& report) {
  ByteWriter out;
  out.put(static_cast<int>(report.kind), static_cast<int>(report.error), report.lanes, report.assignment);
  out.put_text(report.notes);
  out.put_text(report.text);
  out.put(report.settling.time, report.settling.bars);
  out.put_text(report.settling.indicator);
  report.tally.write(out);
  report.tally.map.write(out);
  out.put(report.tally.stopped_out);
  return std::move(out.bytes);
}

WorkerReport unpack_report(std::string_view bytes) {
  ByteReader in(bytes);
  WorkerReport report{static_cast<WorkerReport::Kind>(in.take<int>())};
  report.error = static_cast<ErrorKind>(in.take<int>());
  in.take_into(report.lanes, report.assignment);
  report.notes = in.take_text();
  report.text = in.take_text();
  in.take_into(report.settling.time, report.settling.bars);
  report.settling.indicator = in.take_text();
  report.tally = Tally::read(in);
  report.tally.map = HeatMap::read(in);
  in.take_into(report.tally.stopped_out);
  return report;
}

}  // namespace sweepcl::mpi
