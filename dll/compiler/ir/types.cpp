// MQL5's types, and how they are laid out on a device.
#include "compiler/ir/types.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace sweepcl::compiler::ir {
namespace {

using enum TypeKind;

const std::vector<Type>& basic_types() {
  static const std::vector<Type> types = {
      {Void, "void"},   {Null, "NULL"},   {Bool, "bool"},     {Char, "char"},
      {UChar, "uchar"}, {Short, "short"}, {UShort, "ushort"}, {Int, "int"},
      {Color, "color"}, {UInt, "uint"},   {Long, "long"},     {Datetime, "datetime"},
      {ULong, "ulong"}, {Float, "float"}, {Double, "double"}, {String, "string"}};
  return types;
}

std::int64_t padded(std::int64_t size, std::int64_t alignment) {
  return (size + alignment - 1) / alignment * alignment;
}

}  // namespace

const Type* basic(TypeKind kind) { return &*std::ranges::find(basic_types(), kind, &Type::kind); }

const Type* basic_named(std::string_view name) {
  const auto found = std::ranges::find(basic_types(), name, &Type::name);
  return found == basic_types().end() || found->is(Null) ? nullptr : &*found;
}

bool Type::is_unsigned() const { return is(Bool) || is(UChar) || is(UShort) || is(UInt) || is(ULong); }

bool Type::holds_items() const {
  if (is(FixedArray)) return element->holds_items();
  return is(Items) || std::ranges::any_of(fields, [](const Field& field) { return field.type->holds_items(); });
}

bool Type::holds_strings() const {
  if (element != nullptr) return element->holds_strings();
  return is(String) || std::ranges::any_of(fields, [](const Field& field) { return field.type->holds_strings(); });
}

std::optional<int> Type::distance_to(const Type* ancestor) const {
  int distance = 0;
  for (const Type* type = this; type != nullptr; type = type->base, ++distance) {
    if (type == ancestor) return distance;
  }
  return std::nullopt;
}

std::int64_t Type::offset_of(int field) const {
  std::int64_t offset = 0;
  for (size_t i = 0; i < static_cast<size_t>(field); ++i)
    offset = padded(offset + fields[i].type->size(), fields.at(i + 1).type->alignment());
  return offset;
}

std::int64_t Type::size() const {
  if (is(FixedArray)) return length * element->size();
  if (is(Struct) || is(DynamicArray)) {
    std::int64_t end = 0;
    for (const Field& field : fields) end = padded(end, field.type->alignment()) + field.type->size();
    return std::max<std::int64_t>(padded(end, alignment()), 1);
  }
  if (is(Bool) || is(Char) || is(UChar)) return 1;
  if (is(Short) || is(UShort)) return 2;
  return is(Long) || is(ULong) || is(Datetime) || is(Double) || is(Items) || is(Pointer) ? 8 : 4;
}

std::int64_t Type::alignment() const {
  if (is(FixedArray)) return element->alignment();
  if (is(Items)) return 4;
  if (is_scalar()) return size();
  std::int64_t widest = 1;
  for (const Field& field : fields) widest = std::max(widest, field.type->alignment());
  return widest;
}

Type& Types::add(TypeKind kind, std::string name) { return types_.emplace_back(Type{kind, std::move(name)}); }

Type& Types::array(TypeKind kind, const Type* element, std::int64_t length) {
  Type*& type = arrays_[{kind, element, length}];
  if (type == nullptr) {
    type = &add(kind, kind == FixedArray ? fmt::format("{}[{}]", element->name, length) : element->name + "[]");
    type->element = element;
    type->length = length;
  }
  return *type;
}

const Type* Types::fixed_array(const Type* element, std::int64_t length) { return &array(FixedArray, element, length); }

const Type* Types::items(const Type* element) { return &array(Items, element, 0); }

const Type* Types::pointer(const Type* pointee) {
  Type*& type = arrays_[{Pointer, pointee, 0}];
  if (type == nullptr) {
    type = &add(Pointer, pointee->name.starts_with('$') ? "void*" : pointee->name + "*");
    type->pointee = pointee;
  }
  return type;
}

const Type* Types::dynamic_array(const Type* element) {
  Type& type = array(DynamicArray, element, 0);
  if (type.fields.empty()) type.fields = {{"size", basic(Int)}, {"series", basic(Bool)}, {"items", items(element)}};
  return &type;
}

}  // namespace sweepcl::compiler::ir
