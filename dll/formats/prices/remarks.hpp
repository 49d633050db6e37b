// What there is to say about one price file: notes, and damage, which is refused or else repaired.
#pragma once

#include <vector>

#include "formats/prices/options.hpp"
#include "support/error.hpp"

namespace sweepcl::prices {

class Remarks {
 public:
  Remarks(std::string name, const Options& options, std::vector<std::string>& notes)
      : name_(std::move(name)), options_(options), notes_(notes) {}

  [[nodiscard]] const Options& options() const { return options_; }

  // Row 0 is the file as a whole.
  [[nodiscard]] Error refusal(std::uint32_t row, std::string_view cause) const;

  void note(std::string_view text);
  void warn(std::string_view text);

  // Something harmless that may be true of many rows. `finish` makes one note of them all.
  void count(std::uint32_t row, const char* what, size_t rows = 1);

  // Takes on what was counted of a later part of the file, whose rows were numbered from 1.
  void add_counts(const Remarks& part, std::uint32_t rows_before);

  // `remedy` completes "--repair ...". The caller applies it, and `finish` throws unless that was asked for.
  void damage(std::uint32_t row, std::string cause, std::string_view remedy);

  [[nodiscard]] size_t damaged_rows() const { return damaged_rows_; }

  void finish();

 private:
  struct Damage {
    std::uint32_t row;
    std::string cause;
    std::string_view remedy;
  };
  struct Count {
    std::uint32_t first_row;
    size_t rows;
    const char* what;
  };

  [[nodiscard]] std::string place(std::uint32_t row) const;
  [[nodiscard]] Error damage_refusal() const;

  std::string name_;
  const Options& options_;
  std::vector<std::string>& notes_;
  std::vector<Damage> damage_;
  std::vector<Count> counts_;
  size_t damaged_rows_ = 0;
};

}  // namespace sweepcl::prices
