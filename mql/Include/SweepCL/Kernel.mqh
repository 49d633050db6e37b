// Your own OpenCL programs and their kernels.
#include "Buffer.mqh"

class CSclProgram : public CSclHandle
{
public:
   ~CSclProgram() { Free(); }

   // Waits for the driver. If the source does not compile, Error has the log.
   bool Build(const CSclDevice &device, const string source, const string options = "")
   {
      Free();
      CSclText text(source);
      CSclText flags(options);
      if(!Check(scl_program_create(device.Handle(), text.bytes, flags.bytes, m_handle)))
         return false;
      int is_built = 0;
      while(Check(scl_program_poll(m_handle, SCL_POLL_MILLISECONDS, is_built)) && is_built == 0)
      {
         if(MayWait())
            continue;
         Free();
         break;
      }
      return is_built != 0;
   }

   void Free()
   {
      if(m_handle != 0)
         scl_program_free(m_handle);
      m_handle = 0;
   }

   string Log()
   {
      CSclText  name("log");
      CSclReply reply;
      int       status = SCL_OK;
      while(reply.NeedsCall())
         status = scl_program_text(m_handle, name.bytes, reply.bytes, ArraySize(reply.bytes), reply.length);
      return Check(status) ? reply.Text() : "";
   }
};

class CSclKernel : public CSclHandle
{
private:
   double m_seconds;

public:
   CSclKernel() { m_seconds = 0; }
   ~CSclKernel() { Free(); }

   bool Create(const CSclProgram &program, const string name)
   {
      Free();
      CSclText text(name);
      return Check(scl_kernel_create(program.Handle(), text.bytes, m_handle));
   }

   void Free()
   {
      if(m_handle != 0)
         scl_kernel_free(m_handle);
      m_handle = 0;
   }

   // sweepcl.h lists the properties.
   long Integer(const string property)
   {
      CSclText name(property);
      long     value = 0;
      return Check(scl_kernel_integer(m_handle, name.bytes, value)) ? value : -1;
   }

   // A number, whose type must be the one that the kernel declares.
   template<typename T>
   bool SetValue(const int index, T value)
   {
      T data[1];
      data[0] = value;
      return Check(scl_kernel_set_value(m_handle, index, data, sizeof(T)));
   }

   // A structure, which also serves for a type such as float4.
   template<typename T>
   bool SetStructure(const int index, const T &value)
   {
      uchar bytes[];
      StructToCharArray(value, bytes);
      return Check(scl_kernel_set_value(m_handle, index, bytes, ArraySize(bytes)));
   }

   bool SetBuffer(const int index, const CSclBuffer &buffer)
   {
      return Check(scl_kernel_set_buffer(m_handle, index, buffer.Handle()));
   }

   bool SetLocal(const int index, const long bytes) { return Check(scl_kernel_set_local(m_handle, index, bytes)); }

   // Returns at once. Each array has a number for each dimension; group sizes of 0 leave the choice to the driver.
   bool Start(const long &offsets[], const long &items[], const long &group_sizes[])
   {
      if(ArraySize(offsets) != ArraySize(items) || ArraySize(group_sizes) != ArraySize(items))
         return Fail("the offsets, the items and the group sizes must have as many dimensions as each other");
      return Check(scl_kernel_launch(m_handle, ArraySize(items), offsets, items, group_sizes));
   }

   bool Start(const long item_count, const long group_size = 0)
   {
      long offsets[1];
      long items[1];
      long group_sizes[1];
      offsets[0]     = 0;
      items[0]       = item_count;
      group_sizes[0] = group_size;
      return Start(offsets, items, group_sizes);
   }

   // The last launch's SCL_LAUNCH_ state, after waiting that long for it.
   int State(const int milliseconds = 0)
   {
      int state = 0;
      return Check(scl_kernel_poll(m_handle, milliseconds, state, m_seconds)) ? state : -1;
   }

   bool Wait()
   {
      int state = State();
      while(state > SCL_LAUNCH_COMPLETE && MayWait())
         state = State(SCL_POLL_MILLISECONDS);
      return state == SCL_LAUNCH_COMPLETE;
   }

   bool Run(const long item_count, const long group_size = 0) { return Start(item_count, group_size) && Wait(); }

   // How long the last launch ran by the device's clock, once it is complete.
   double Seconds() { return State() == SCL_LAUNCH_COMPLETE ? m_seconds : -1; }
};
