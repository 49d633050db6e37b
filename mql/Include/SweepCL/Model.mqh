// How a sweep makes its ticks. It stands alone because an EA's inputs may have this type.

enum ENUM_SCL_MODEL
{
   SCL_MODEL_OPEN,   // Open prices only
   SCL_MODEL_OHLC,   // 1 minute OHLC
   SCL_MODEL_TICKS   // Real ticks
};
