// COrderInfo: selects a pending order and reads its properties.
#ifndef SWEEPCL_ORDER_INFO_MQH
#define SWEEPCL_ORDER_INFO_MQH

class COrderInfo
{
public:
   ulong                   Ticket() const { return OrderGetInteger(ORDER_TICKET); }
   datetime                TimeSetup() const { return (datetime)OrderGetInteger(ORDER_TIME_SETUP); }
   ulong                   TimeSetupMsc() const { return OrderGetInteger(ORDER_TIME_SETUP_MSC); }
   datetime                TimeDone() const { return (datetime)OrderGetInteger(ORDER_TIME_DONE); }
   ulong                   TimeDoneMsc() const { return OrderGetInteger(ORDER_TIME_DONE_MSC); }
   datetime                TimeExpiration() const { return (datetime)OrderGetInteger(ORDER_TIME_EXPIRATION); }
   ENUM_ORDER_TYPE         OrderType() const { return (ENUM_ORDER_TYPE)OrderGetInteger(ORDER_TYPE); }
   string                  TypeDescription() const { return __description_of(OrderType()); }
   ENUM_ORDER_STATE        State() const { return (ENUM_ORDER_STATE)OrderGetInteger(ORDER_STATE); }
   string                  StateDescription() const { return __description_of(State()); }
   ENUM_ORDER_TYPE_FILLING TypeFilling() const { return (ENUM_ORDER_TYPE_FILLING)OrderGetInteger(ORDER_TYPE_FILLING); }
   ENUM_ORDER_TYPE_TIME    TypeTime() const { return (ENUM_ORDER_TYPE_TIME)OrderGetInteger(ORDER_TYPE_TIME); }
   long                    Magic() const { return OrderGetInteger(ORDER_MAGIC); }
   long                    PositionId() const { return OrderGetInteger(ORDER_POSITION_ID); }
   long                    PositionById() const { return OrderGetInteger(ORDER_POSITION_BY_ID); }
   double                  VolumeInitial() const { return OrderGetDouble(ORDER_VOLUME_INITIAL); }
   double                  VolumeCurrent() const { return OrderGetDouble(ORDER_VOLUME_CURRENT); }
   double                  PriceOpen() const { return OrderGetDouble(ORDER_PRICE_OPEN); }
   double                  StopLoss() const { return OrderGetDouble(ORDER_SL); }
   double                  TakeProfit() const { return OrderGetDouble(ORDER_TP); }
   double                  PriceCurrent() const { return OrderGetDouble(ORDER_PRICE_CURRENT); }
   double                  PriceStopLimit() const { return OrderGetDouble(ORDER_PRICE_STOPLIMIT); }
   string                  Symbol() const { return OrderGetString(ORDER_SYMBOL); }
   string                  Comment() const { return OrderGetString(ORDER_COMMENT); }

   bool InfoInteger(ENUM_ORDER_PROPERTY_INTEGER id, long &value) const { return OrderGetInteger(id, value); }
   bool InfoDouble(ENUM_ORDER_PROPERTY_DOUBLE id, double &value) const { return OrderGetDouble(id, value); }
   bool InfoString(ENUM_ORDER_PROPERTY_STRING id, string &value) const { return OrderGetString(id, value); }

   bool Select(ulong ticket) { return OrderSelect(ticket); }
   bool SelectByIndex(int index) { return OrderGetTicket(index) != 0; }
};

#endif
