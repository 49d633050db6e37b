// The Array* functions. Unless one says otherwise, it counts elements in the order the EA indexes them.

template<typename T>
int __width(const T &element) { return 1; }

template<typename T>
int __width(const T &row[]) { return ArraySize(row); }

template<typename T>
int ArraySize(const T &array[]) { return array.__size == 0 ? 0 : array.__size * __width(array.__items[0]); }

template<typename T>
bool ArrayIsDynamic(const T &array[]) { return array.__resizable; }

template<typename T>
bool ArrayIsSeries(const T &array[]) { return false; }

template<typename T>
bool ArrayGetAsSeries(const T &array[]) { return array.__series; }

template<typename T>
bool ArraySetAsSeries(const T &array[], bool series)
{
   if(array.__resizable)
      array.__series = series;
   return array.__resizable;
}

template<typename T>
void ArrayFree(T &array[])
{
   if(array.__resizable)
      ArrayResize(array, 0);
}

// Grows at the end of memory, which is index 0 of a series.
template<typename T>
int ArrayResize(T &array[], int size, int spare = 0)
{
   if(size < 0)
      return __error(ERR_ARRAY_BAD_SIZE, -1);
   if(!array.__resizable)
      return size <= array.__size ? size * __width(array.__items[0]) : __error(ERR_ARRAY_RESIZE_ERROR, -1);
   for(int i = size; i < array.__size; i++)
      __destroy(array.__items[i]);
   __reserve(array, size, size);
   for(int i = array.__size; i < size; i++)
      __construct(array.__items[i]);
   array.__size = size;
   return ArraySize(array);
}

// Readies the target of a Copy* function for `count` elements, of which it was asked for `most`.
template<typename T>
bool __fit(T &target[], int count, int most)
{
   if(!target.__resizable && count > target.__size)
      return __error(ERR_ARRAY_RESIZE_ERROR, false);
   if(target.__resizable)
   {
      __reserve(target, count, most);
      target.__size = count;
   }
   return true;
}

template<typename T, typename V>
void __fill(T &element, V value) { element = (T)value; }

template<typename T, typename V>
void __fill(T &row[], V value) { ArrayInitialize(row, value); }

template<typename T, typename V>
int ArrayInitialize(T &array[], V value)
{
   for(int i = 0; i < array.__size; i++)
      __fill(array.__items[i], value);
   return ArraySize(array);
}

// In memory order.
template<typename T, typename V>
void ArrayFill(T &array[], int start, int count, V value)
{
   if(start < 0 || count < 0 || count > array.__size - start)
      __fail("ArrayFill reaches outside its array, from index {}", start);
   for(int i = 0; i < count; i++)
      array.__items[start + i] = (T)value;
}

// How many of `count` elements from `start` exist. A count below 1 asks for all.
int __clipped(int size, int start, int count) { return count <= 0 || count > size - start ? size - start : count; }

// Of equal values, the one with the lowest index.
template<typename T>
int __extreme_index(const T &array[], int start, int count, bool largest)
{
   start = MathMax(start, 0);
   if(start >= array.__size)
      return -1;
   int end = start + __clipped(array.__size, start, count);
   int found = start;
   T   extreme = array[start];
   for(int i = start + 1; i < end; i++)
   {
      T value = array.__items[array.__series ? array.__size - 1 - i : i];
      if(largest ? value > extreme : value < extreme)
      {
         extreme = value;
         found = i;
      }
   }
   return found;
}

template<typename T>
int ArrayMaximum(const T &array[], int start = 0, int count = WHOLE_ARRAY)
{
   return __extreme_index(array, start, count, true);
}

template<typename T>
int ArrayMinimum(const T &array[], int start = 0, int count = WHOLE_ARRAY)
{
   return __extreme_index(array, start, count, false);
}

// Copies the last element first where that is safe for an array copied onto itself.
template<typename T, typename S>
int ArrayCopy(T &target[], const S &source[], int target_start = 0, int source_start = 0, int count = WHOLE_ARRAY)
{
   if(target_start < 0 || source_start < 0 || source_start >= source.__size)
      return 0;
   if(target.__series || source.__series)
      __fail("ArrayCopy is not supported on arrays in series order", 0);
   count = __clipped(source.__size, source_start, count);
   if(!target.__resizable)
      count = MathMin(count, target.__size - target_start);
   else if(count > target.__size - target_start && ArrayResize(target, target_start + count) < 0)
      return 0;
   for(int i = 0; i < count; i++)
   {
      int offset = target_start > source_start ? count - 1 - i : i;
      target.__items[target_start + offset] = source.__items[source_start + offset];
   }
   return MathMax(count, 0);
}

// Ascending in memory order, whatever the series flag. A Shell sort, which needs no room of its own.
template<typename T>
bool ArraySort(T &array[])
{
   for(int gap = array.__size / 2; gap > 0; gap = gap == 2 ? 1 : gap * 5 / 11)
      for(int i = gap; i < array.__size; i++)
      {
         T   value = array.__items[i];
         int place = i;
         for(; place >= gap && array.__items[place - gap] > value; place -= gap)
            array.__items[place] = array.__items[place - gap];
         array.__items[place] = value;
      }
   return true;
}

// The length of a dimension.
template<typename T>
int __range(const T &element, int dimension) { return __error(ERR_INVALID_PARAMETER, 0); }

template<typename T>
int __range(const T &array[], int dimension) { return dimension == 0 ? array.__size : __range(array.__items[0], dimension - 1); }

template<typename T>
int ArrayRange(const T &array[], int dimension) { return __range(array, dimension); }

// The terminal's manual does not say which way the next three count in a series.
template<typename T>
void __require_plain_order(const T &array[])
{
   if(array.__series)
      __fail("ArrayInsert, ArrayRemove and ArrayReverse are not supported on arrays in series order", 0);
}

// A fixed array keeps its size, and so its last elements.
template<typename T>
bool ArrayRemove(T &array[], uint start, uint count = WHOLE_ARRAY)
{
   __require_plain_order(array);
   if(start >= (uint)array.__size)
      return __error(ERR_SMALL_ARRAY, false);
   int removed = (int)MathMin(count, array.__size - start);
   for(int i = 0; i < removed; i++)
      __destroy(array.__items[(int)start + i]);
   for(int i = (int)start; i < array.__size - removed; i++)
      array.__items[i] = array.__items[i + removed];
   if(array.__resizable)
      array.__size -= removed;
   return true;
}

// A fixed array keeps its size, and loses its last elements.
template<typename T>
bool ArrayInsert(T &target[], const T &source[], uint target_start, uint source_start = 0, uint count = WHOLE_ARRAY)
{
   __require_plain_order(target);
   __require_plain_order(source);
   if(source_start >= (uint)source.__size || target_start > (uint)target.__size)
      return __error(ERR_SMALL_ARRAY, false);
   int first = (int)target_start, added = (int)MathMin(count, source.__size - source_start);
   if(target.__resizable)
      ArrayResize(target, target.__size + added);
   for(int i = target.__size - 1; i >= first + added; i--)
      target.__items[i] = target.__items[i - added];
   for(int i = 0; i < added && first + i < target.__size; i++)
      target.__items[first + i] = source.__items[(int)source_start + i];
   return true;
}

template<typename T>
bool ArrayReverse(T &array[], uint start = 0, uint count = WHOLE_ARRAY)
{
   __require_plain_order(array);
   if(start >= (uint)array.__size)
      return __error(ERR_SMALL_ARRAY, false);
   for(int low = (int)start, high = low + (int)MathMin(count, array.__size - start) - 1; low < high; low++, high--)
   {
      T kept = array.__items[low];
      array.__items[low] = array.__items[high];
      array.__items[high] = kept;
   }
   return true;
}

// In an array sorted upwards, the first element that equals the value, or else the nearest.
template<typename T, typename V>
int ArrayBsearch(const T &array[], V wanted)
{
   T   value = (T)wanted;
   int low = 0;
   for(int high = array.__size - 1; low < high;)
   {
      int middle = (low + high) / 2;
      if(array.__items[middle] < value)
         low = middle + 1;
      else
         high = middle;
   }
   if(array.__size == 0)
      return -1;
   return low > 0 && value - array.__items[low - 1] <= array.__items[low] - value ? low - 1 : low;
}

template<typename T>
int ArrayCompare(const T &first[], const T &second[], int first_start = 0, int second_start = 0, int count = WHOLE_ARRAY)
{
   int first_count = first.__size - first_start, second_count = second.__size - second_start;
   if(first_start < 0 || second_start < 0 || MathMin(first_count, second_count) < MathMax(count, 0))
      return -2;
   for(int i = 0; i < (count < 0 ? MathMin(first_count, second_count) : count); i++)
      if(first[first_start + i] != second[second_start + i])
         return first[first_start + i] < second[second_start + i] ? -1 : 1;
   return count >= 0 || first_count == second_count ? 0 : first_count < second_count ? -1 : 1;
}
