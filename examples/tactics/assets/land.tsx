<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="land" tilewidth="56" tileheight="64" tilecount="7" columns="7">
 <image source="land.png" width="392" height="64"/>
 <tile id="0" type="grass"/>
 <tile id="1" type="forest">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="opaque" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2" type="water">
  <properties>
   <property name="opaque" type="bool" value="false"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="3" type="mountain">
  <properties>
   <property name="walkable" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="4" type="road"/>
 <tile id="5" type="ford">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="6" type="bridge"/>
</tileset>
