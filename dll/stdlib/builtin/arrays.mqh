// The Array* functions that size, fill and search. Unless one says otherwise, it counts elements in the order the EA indexes them.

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

// Unlike ArrayResize, this shows the compiler that no old element can be read afterwards.
template<typename T>
void ArrayFree(T &array[])
{
   if(!array.__resizable)
      return;
   for(int i = 0; i < array.__size; i++)
      __destroy(array.__items[i]);
   __reserve(array, 0, 0, true);
   array.__size = 0;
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

// Marks the test of a loop whose turn i only sets element i of one array. Turns whose elements are never read may go.
__pure bool __fills(bool goes_on) __role(fill_loop, goes_on);

// Sizes the target of a Copy* function for the `count` elements that exist, out of the `most` that were asked for.
// The caller must then set them all.
template<typename T>
bool __fit(T &target[], int count, int most)
{
   if(!target.__resizable && count > target.__size)
      return __error(ERR_ARRAY_RESIZE_ERROR, false);
   if(target.__resizable)
   {
      __reserve(target, count, most, true);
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

// Writes cell number `at` of a row, counting through all its dimensions.
template<typename T, typename V>
void __put_cell(T &cell, int at, const V &value) { cell = value; }

template<typename T, typename V>
void __put_cell(T &row[], int at, const V &value)
{
   int width = __width(row.__items[0]);
   __put_cell(row.__items[at / width], at % width, value);
}

// Counts in memory order, whatever the series flag.
template<typename T, typename V>
void ArrayFill(T &array[], int start, int count, V value)
{
   if(start < 0 || count < 0 || count > ArraySize(array) - start)
      __fail("ArrayFill reaches outside its array, from index {}", start);
   for(int i = 0; i < count; i++)
      __put_cell(array, start + i, value);
}

// Rows are compared by their first cells.
template<typename T>
bool __is_less(const T &one, const T &other) { return one < other; }

template<typename T>
bool __is_less(const T &one[], const T &other[]) { return __is_less(one.__items[0], other.__items[0]); }

// The position in memory of the element that the EA knows by this index.
template<typename T>
int __place(const T &array[], int index) { return array.__series ? array.__size - 1 - index : index; }

// How many of `count` elements from `start` exist. A count below 1 asks for all.
int __clipped(int size, int start, int count) { return count <= 0 || count > size - start ? size - start : count; }

// If several values are equal, the one with the lowest index wins.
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
      T value = array.__items[__place(array, i)];
      if(largest ? __is_less(extreme, value) : __is_less(value, extreme))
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

// The length of a dimension.
template<typename T>
int __range(const T &element, int dimension) { return __error(ERR_INVALID_PARAMETER, 0); }

template<typename T>
int __range(const T &array[], int dimension) { return dimension == 0 ? array.__size : __range(array.__items[0], dimension - 1); }

template<typename T>
int ArrayRange(const T &array[], int dimension) { return __range(array, dimension); }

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
