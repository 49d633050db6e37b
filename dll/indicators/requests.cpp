// Lays out and reads the buffer of requests and messages.
#include "indicators/requests.hpp"

#include <algorithm>

namespace sweepcl {
namespace {

constexpr size_t kOutboxAt = SeriesRequests::kSlots * sizeof(layout::SeriesRequest);
constexpr size_t kMessagesAt = kOutboxAt + sizeof(layout::Outbox);

std::int64_t most_outbox_words(const compute::Device& device) {
  return std::min<std::int64_t>(
      layout::MOST_OUTBOX_WORDS,
      static_cast<std::int64_t>((device.largest_buffer - kMessagesAt) / sizeof(std::int64_t)));
}

}  // namespace

SeriesRequests::SeriesRequests(compute::Context& context, std::int64_t outbox_words) : context_(context) {
  allocate(outbox_words);
}

void SeriesRequests::allocate(std::int64_t outbox_words) {
  const layout::Outbox empty{0, 0, std::min(outbox_words, most_outbox_words(context_.device()))};
  context_.ensure(buffer_, kMessagesAt + static_cast<size_t>(empty.size) * sizeof(std::int64_t));
  context_.write_bytes(buffer_, std::as_bytes(std::span(&empty, 1)), kOutboxAt);
}

void SeriesRequests::clear() { context_.zero(buffer_, kOutboxAt + offsetof(layout::Outbox, size)); }

std::vector<layout::SeriesRequest> SeriesRequests::claimed() {
  std::vector<layout::SeriesRequest> requests(kSlots);
  context_.read(buffer_, std::span(requests));
  std::erase_if(requests, [](const layout::SeriesRequest& request) { return request.claim == 0; });
  return requests;
}

layout::Outbox SeriesRequests::outbox() {
  layout::Outbox head{};
  context_.read_bytes(buffer_, std::as_writable_bytes(std::span(&head, 1)), kOutboxAt);
  return head;
}

std::optional<std::vector<std::int64_t>> SeriesRequests::messages() {
  const layout::Outbox head = outbox();
  if (head.is_full != 0) return std::nullopt;
  std::vector<std::int64_t> words(static_cast<size_t>(head.used));
  context_.read_bytes(buffer_, std::as_writable_bytes(std::span(words)), kMessagesAt);
  return words;
}

bool SeriesRequests::enlarge_outbox() {
  const layout::Outbox head = outbox();
  if (head.size == most_outbox_words(context_.device())) return false;
  allocate(2 * std::max<std::int64_t>(head.size, head.used));
  return true;
}

}  // namespace sweepcl
