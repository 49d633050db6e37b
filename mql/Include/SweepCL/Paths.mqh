// The terminal's folders, as the full paths that the DLL needs.

// A full path stays as it is, and any other is taken to be inside `folder`.
string SclPath(const string folder, string path)
{
   StringReplace(path, "\\", "/");  // Windows takes either
   return StringSubstr(path, 1, 1) == ":" || StringFind(path, "/") == 0 ? path : folder + "/" + path;
}

// A folder of this terminal's MQL5 folder, such as "Experts". In the tester it is the agent's, which holds no sources.
string SclFolder(const string name) { return TerminalInfoString(TERMINAL_DATA_PATH) + "/MQL5/" + name; }

// Where FILE_COMMON puts files, for every terminal and agent of the computer.
string SclCommonFolder() { return TerminalInfoString(TERMINAL_COMMONDATA_PATH) + "/Files"; }

// The MQL5 folder that holds a source file, or failing that this terminal's.
string SclRootOf(string source)
{
   StringReplace(source, "\\", "/");
   int at = StringFind(source, "/MQL5/");
   return (at < 0 ? TerminalInfoString(TERMINAL_DATA_PATH) : StringSubstr(source, 0, at)) + "/MQL5";
}

string SclIncludeFolder(const string source) { return SclRootOf(source) + "/Include"; }

// The file's name, without its folder or extension.
string SclStem(string path)
{
   string parts[];
   StringReplace(path, "\\", "/");
   int    count = StringSplit(path, '/', parts);
   string name  = count > 0 ? parts[count - 1] : "";
   int    dot   = StringLen(name) - 1;
   while(dot > 0 && StringGetCharacter(name, dot) != '.')
      dot--;
   return dot > 0 ? StringSubstr(name, 0, dot) : name;
}

// A symbol such as BTC/USD, without what Windows forbids in a file's name.
string SclFileName(string name)
{
   string forbidden = "\\/:*?\"<>|";
   for(int i = 0; i < StringLen(forbidden); i++)
      StringReplace(name, StringSubstr(forbidden, i, 1), "-");
   return name;
}
