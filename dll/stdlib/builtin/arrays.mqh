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
