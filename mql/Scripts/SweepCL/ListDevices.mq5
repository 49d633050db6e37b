// Lists the OpenCL devices in the journal, or says what to install.
#property description "Lists the devices that SweepCL can use."

#include <SweepCL/Device.mqh>

void OnStart()
{
   for(int device = 0; device < SclDeviceCount(); device++)
   {
      PrintFormat("%d: %s (%s), %d compute units, %d MB, %s; %s, driver %s", device, SclDeviceText(device, "name"),
                  SclDeviceText(device, "kind"), (int)SclDeviceInteger(device, "compute-units"),
                  (int)(SclDeviceInteger(device, "memory") >> 20),
                  SclDeviceInteger(device, "fp64") == 1 ? "double precision" : "NO double precision",
                  SclDeviceText(device, "platform"), SclDeviceText(device, "driver"));
   }
   int chosen = SclDeviceChoose("auto");
   if(chosen < 0)
      Alert(SclLastError());
   else
      Print("SweepCL is ready, and prefers device ", chosen);
}
