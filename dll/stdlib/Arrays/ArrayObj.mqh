// CArrayObj: a growing array of objects, which deletes those that leave it unless told not to.
#include "Array.mqh"

class CArrayObj : public CArrayOf<CObject *>
{
protected:
   bool m_free_mode;

   virtual int      Order(CObject *one, CObject *other, int mode) const { return one.Compare(other, mode); }
   virtual CObject *Nothing() const { return NULL; }

   virtual void Discard(CObject *item)
   {
      if(m_free_mode && CheckPointer(item) == POINTER_DYNAMIC)
         delete item;
   }

public:
   CArrayObj() : m_free_mode(true) {}
   ~CArrayObj() { Clear(); }

   bool FreeMode() const { return m_free_mode; }
   void FreeMode(const bool mode) { m_free_mode = mode; }

   CObject *Detach(const int index)
   {
      CObject *item = At(index);
      if(item != NULL)
         Remove(index, 1);
      return item;
   }
};
